package dev.tally.internal.words.rules;

import dev.tally.words.rules.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.bg.BulgarianStemFilter;
import org.apache.lucene.analysis.bn.BengaliStemFilter;
import org.apache.lucene.analysis.ckb.SoraniStemFilter;
import org.apache.lucene.analysis.cz.CzechStemFilter;
import org.apache.lucene.analysis.fa.PersianStemFilter;
import org.apache.lucene.analysis.gl.GalicianStemFilter;
import org.apache.lucene.analysis.lv.LatvianStemFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.te.TeluguStemFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Lucene's stemmer for a language, Snowball's where there is one. For use by one thread. */
public final class Stemmer {
  /** No language has a longer word, and some stemmers' time grows with the square of the length. */
  private static final int LONGEST_WORD = 1000;

  private final TokenStream source =
      new TokenStream() {
        @Override
        public boolean incrementToken() {
          return true; // The token is whatever was last put into the term.
        }
      };
  private final CharTermAttribute term = source.addAttribute(CharTermAttribute.class);
  private final UnaryOperator<String> stemOfWord;

  public Stemmer(Language language) {
    stemOfWord = language == Language.BRAZILIAN ? new BrazilianStems() : byFilter(language);
  }

  private UnaryOperator<String> byFilter(Language language) {
    TokenStream filter =
        switch (language) {
          case BENGALI -> new BengaliStemFilter(source);
          case BULGARIAN -> new BulgarianStemFilter(source);
          case CZECH -> new CzechStemFilter(source);
          case GALICIAN -> new GalicianStemFilter(source);
          case LATVIAN -> new LatvianStemFilter(source);
          case PERSIAN -> new PersianStemFilter(source);
          case SORANI -> new SoraniStemFilter(source);
          case TELUGU -> new TeluguStemFilter(source);
          default ->
              new SnowballFilter(
                  source, language.name().charAt(0) + language.toString().substring(1));
        };
    return word -> {
      term.setEmpty().append(word);
      try {
        filter.incrementToken();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return term.toString();
    };
  }

  /** Returns a word's stem, or the stems of a phrase's words. */
  public String stem(String phrase) {
    StringJoiner stems = new StringJoiner(" ");
    for (String word : phrase.split(" ", -1)) {
      boolean tooLong = word.codePointCount(0, word.length()) > LONGEST_WORD;
      String stem = tooLong ? word : stemOfWord.apply(word);
      stems.add(stem.isEmpty() ? word : stem);
    }
    return stems.toString();
  }
}
