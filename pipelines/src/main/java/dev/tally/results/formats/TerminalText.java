package dev.tally.results.formats;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.lang.UProperty;

/** Users' text as a terminal shows it. */
public final class TerminalText {
  private static final int ZERO_WIDTH_JOINER = 0x200D;
  private static final int EMOJI_STYLE = 0xFE0F;

  /** Nothing before the Hangul letters is wide, so most alphabets never load ICU. */
  private static final int FIRST_MARK = 0x300;

  private static final int FIRST_WIDE = 0x1100;

  private TerminalText() {}

  /** Returns how many columns escaped text takes. */
  public static int width(String text) {
    int total = 0;
    int last = 0;
    int previous = 0;
    for (int at = 0; at < text.length(); at += Character.charCount(previous)) {
      int next = text.codePointAt(at);
      if (next == EMOJI_STYLE && last == 1) {
        last = 2;
        total++;
      } else if (!takesNoRoom(next) && !(last == 2 && joinsEmoji(previous, next))) {
        last = isWide(next) ? 2 : 1;
        total += last;
      }
      previous = next;
    }
    return total;
  }

  private static boolean takesNoRoom(int codePoint) {
    if (codePoint < FIRST_MARK) {
      return false;
    }
    int type = UCharacter.getType(codePoint);
    boolean isHangulTail = codePoint >= 0x1160 && codePoint <= 0x11FF;
    return type == UCharacterCategory.NON_SPACING_MARK
        || type == UCharacterCategory.ENCLOSING_MARK
        || type == UCharacterCategory.FORMAT
        || isHangulTail;
  }

  private static boolean joinsEmoji(int previous, int next) {
    return UCharacter.hasBinaryProperty(
        next,
        previous == ZERO_WIDTH_JOINER ? UProperty.EXTENDED_PICTOGRAPHIC : UProperty.EMOJI_MODIFIER);
  }

  private static boolean isWide(int codePoint) {
    if (codePoint < FIRST_WIDE) {
      return false;
    }
    int width = UCharacter.getIntPropertyValue(codePoint, UProperty.EAST_ASIAN_WIDTH);
    return width == UCharacter.EastAsianWidth.WIDE || width == UCharacter.EastAsianWidth.FULLWIDTH;
  }
}
