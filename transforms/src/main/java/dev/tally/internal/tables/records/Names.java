package dev.tally.internal.tables.records;

import com.ibm.icu.lang.UCharacter;
import dev.tally.internal.text.NormalForm;
import java.util.Locale;

/**
 * Compares names by ICU's tables, so that the JDK's version of Unicode changes no result. ASCII is
 * the same in every version, and does not wait for ICU to load.
 */
public final class Names {
  private static final int ASCII = 128;

  private Names() {}

  /** Returns a name without the white space around it. */
  public static String strip(String name) {
    int from = 0;
    int to = name.length();
    while (from < to && isSpace(name.charAt(from))) {
      from++;
    }
    while (from < to && isSpace(name.charAt(to - 1))) {
      to--;
    }
    return name.substring(from, to);
  }

  /** Returns a name stripped, and with its accents in one spelling. */
  static String canonical(String name) {
    return strip(isAscii(name) ? name : NormalForm.of(name));
  }

  /** Returns what a name has in common with its spellings in other cases. */
  static String caseless(String name) {
    if (isAscii(name)) {
      return name.toLowerCase(Locale.ROOT);
    }
    // Unlike case folding, this also joins the Turkish dotted and dotless i to theirs.
    StringBuilder small = new StringBuilder();
    name.codePoints()
        .forEach(
            point -> small.appendCodePoint(UCharacter.toLowerCase(UCharacter.toUpperCase(point))));
    return small.toString();
  }

  private static boolean isSpace(char value) {
    return value < ASCII ? Character.isWhitespace(value) : UCharacter.isWhitespace(value);
  }

  private static boolean isAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) >= ASCII) {
        return false;
      }
    }
    return true;
  }
}
