package dev.tally.internal.words.rules;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.lang.UScript;

/** Reads the code points of valid UTF-8, and classifies them by ICU's tables, not the JDK's. */
public final class CodePoints {
  private static final int LETTERS =
      1 << UCharacterCategory.UPPERCASE_LETTER
          | 1 << UCharacterCategory.LOWERCASE_LETTER
          | 1 << UCharacterCategory.TITLECASE_LETTER
          | 1 << UCharacterCategory.MODIFIER_LETTER
          | 1 << UCharacterCategory.OTHER_LETTER;
  private static final int DIGITS = 1 << UCharacterCategory.DECIMAL_DIGIT_NUMBER;
  private static final int NUMBERS =
      DIGITS | 1 << UCharacterCategory.LETTER_NUMBER | 1 << UCharacterCategory.OTHER_NUMBER;
  private static final int MARKS =
      1 << UCharacterCategory.NON_SPACING_MARK
          | 1 << UCharacterCategory.COMBINING_SPACING_MARK
          | 1 << UCharacterCategory.ENCLOSING_MARK;

  private CodePoints() {}

  static int at(byte[] bytes, int at) {
    int lead = bytes[at];
    if (lead >= 0) {
      return lead;
    }
    int width = width(bytes, at);
    int codePoint = lead & (0x7F >> width);
    for (int index = 1; index < width; index++) {
      codePoint = codePoint << 6 | (bytes[at + index] & 0x3F);
    }
    return codePoint;
  }

  /** Returns how many bytes the code point that starts here takes. */
  static int width(byte[] bytes, int at) {
    return bytes[at] >= 0 ? 1 : Integer.numberOfLeadingZeros(~bytes[at] << 24);
  }

  static boolean isAsciiLetter(int codePoint) {
    return (codePoint | 0x20) >= 'a' && (codePoint | 0x20) <= 'z';
  }

  static boolean isAsciiLetterOrDigit(int codePoint) {
    return isAsciiLetter(codePoint) || (codePoint >= '0' && codePoint <= '9');
  }

  static boolean isAsciiPunctuation(int codePoint) {
    return codePoint > ' ' && codePoint <= '~' && !isAsciiLetterOrDigit(codePoint);
  }

  static boolean isLetterOrNumber(int codePoint) {
    if (codePoint < 0x80) {
      return isAsciiLetterOrDigit(codePoint);
    }
    return CommonCharacters.contains(codePoint)
        ? CommonCharacters.isLetter(codePoint) || CommonCharacters.isNumber(codePoint)
        : isIn(LETTERS | NUMBERS, codePoint);
  }

  static boolean isLetter(int codePoint) {
    return CommonCharacters.contains(codePoint)
        ? CommonCharacters.isLetter(codePoint)
        : isIn(LETTERS, codePoint);
  }

  static boolean isDigit(int codePoint) {
    return CommonCharacters.contains(codePoint)
        ? codePoint >= '0' && codePoint <= '9'
        : isIn(DIGITS, codePoint);
  }

  static boolean isMark(int codePoint) {
    return !CommonCharacters.contains(codePoint) && isIn(MARKS, codePoint);
  }

  /** Whether it is of a script that is written without spaces. */
  static boolean isUnspaced(int codePoint) {
    return codePoint >= 'ก'
        && switch (UScript.getScript(codePoint)) {
          case UScript.HAN, UScript.HIRAGANA, UScript.KATAKANA -> true;
          case UScript.THAI, UScript.LAO, UScript.KHMER, UScript.MYANMAR -> true;
          default -> false;
        };
  }

  private static boolean isIn(int categories, int codePoint) {
    return (categories >> UCharacter.getType(codePoint) & 1) != 0;
  }
}
