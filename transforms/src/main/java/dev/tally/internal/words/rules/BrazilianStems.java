package dev.tally.internal.words.rules;

import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.br.BrazilianStemmer;

/**
 * Lucene's one stemmer that asks the JDK for case and letters. Its rules name nothing past Latin-1,
 * so it is shown a stand-in for each such character, on which all JDKs agree.
 */
final class BrazilianStems extends BrazilianStemmer implements UnaryOperator<String> {
  /** It stems no word of 30 characters, besides a punctuation mark at each end. */
  private static final int LONGEST = 31;

  // A stand-in is one of these plus its place in the word.
  private static final int LETTERS = 0x4E00;
  private static final int OTHERS = 0xE000;

  @Override
  public String apply(String word) {
    String lower = LowerCase.of(word);
    if (lower.length() > LONGEST) {
      return word;
    }
    char[] shown = lower.toCharArray();
    for (int at = 0; at < shown.length; at++) {
      if (shown[at] > 0xFF) {
        shown[at] = (char) ((CodePoints.isLetter(shown[at]) ? LETTERS : OTHERS) + at);
      }
    }
    String stem = stem(new String(shown));
    if (stem == null) {
      return word;
    }
    char[] restored = stem.toCharArray();
    for (int at = 0; at < restored.length; at++) {
      if (restored[at] > 0xFF) {
        restored[at] = lower.charAt(restored[at] & 0xFF);
      }
    }
    return new String(restored);
  }
}
