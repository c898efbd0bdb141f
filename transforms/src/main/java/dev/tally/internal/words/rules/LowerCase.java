package dev.tally.internal.words.rules;

import com.ibm.icu.text.CaseMap;
import java.util.Locale;

/** Lower-cases by ICU's tables, which do not change with the JDK. */
public final class LowerCase {
  private LowerCase() {}

  public static String of(String text) {
    return of(text, Locale.ROOT);
  }

  public static String of(String text, Locale locale) {
    return locale.getLanguage().isEmpty() && CommonCharacters.containsAll(text)
        ? CommonCharacters.lowerCase(text)
        : CaseMap.toLower().apply(locale, text);
  }
}
