package dev.tally.internal.words.rules;

/**
 * What Unicode says of Latin-1 and of everyday punctuation, so that most Western text is counted
 * without loading ICU's data. None of these is a mark, changes under NFC, or has a case that
 * depends on its neighbours. A test holds every answer to ICU's.
 */
final class CommonCharacters {
  private CommonCharacters() {}

  static boolean contains(int codePoint) {
    return codePoint <= 0xFF
        || (codePoint >= 0x2002 && codePoint <= 0x206F)
        || codePoint == '€'
        || codePoint == '™';
  }

  static boolean containsAll(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (!contains(text.charAt(at))) {
        return false;
      }
    }
    return true;
  }

  static boolean isLetter(int common) {
    return common < 'À'
        ? CodePoints.isAsciiLetter(common) || common == 'ª' || common == 'µ' || common == 'º'
        : common <= 'ÿ' && common != '×' && common != '÷';
  }

  static boolean isNumber(int common) {
    return "0123456789²³¹¼½¾".indexOf(common) >= 0;
  }

  /** Lower-cases as the root locale does. */
  static String lowerCase(String common) {
    char[] lower = null;
    for (int at = 0; at < common.length(); at++) {
      char letter = common.charAt(at);
      if ((letter >= 'A' && letter <= 'Z') || (letter >= 'À' && letter <= 'Þ' && letter != '×')) {
        lower = lower == null ? common.toCharArray() : lower;
        lower[at] = (char) (letter | 0x20);
      }
    }
    return lower == null ? common : new String(lower);
  }
}
