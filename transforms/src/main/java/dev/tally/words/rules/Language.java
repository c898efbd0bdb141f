package dev.tally.words.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.words.rules.LowerCase;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.WordlistLoader;

/** The languages for which Lucene has a stop list, a stemmer or both. */
public enum Language {
  ARABIC("ar"),
  ARMENIAN("hy"),
  BASQUE("eu"),
  BENGALI("bn"),
  BRAZILIAN("br"),
  BULGARIAN("bg"),
  CATALAN("ca"),
  CZECH("cz"),
  DANISH,
  DUTCH,
  ENGLISH,
  ESTONIAN("et"),
  FINNISH,
  FRENCH,
  GALICIAN("gl"),
  GERMAN,
  GREEK("el"),
  HINDI("hi"),
  HUNGARIAN,
  INDONESIAN("id"),
  IRISH("ga"),
  ITALIAN,
  LATVIAN("lv"),
  LITHUANIAN("lt"),
  NEPALI("ne"),
  NORWEGIAN,
  PERSIAN("fa"),
  PORTUGUESE,
  ROMANIAN("ro"),
  RUSSIAN,
  SERBIAN("sr"),
  SORANI("ckb"),
  SPANISH,
  SWEDISH,
  TAMIL("ta"),
  TELUGU("te"),
  THAI("th"),
  TURKISH("tr"),
  YIDDISH;

  private static final String SNOWBALL = "snowball";

  /** With these, Snowball's English list is exactly Spark's. */
  private static final List<String> SPARK_ADDITIONS =
      List.of("s", "t", "can", "will", "just", "don", "now");

  private final String lucenePackage;

  Language() {
    this(SNOWBALL);
  }

  Language(String lucenePackage) {
    this.lucenePackage = lucenePackage;
  }

  public boolean hasStopList() {
    return this != YIDDISH;
  }

  public boolean hasStemmer() {
    return this != THAI;
  }

  /** Returns the name that {@code --stopWords} and {@code --stem} take. */
  @Override
  public String toString() {
    return LowerCase.of(name());
  }

  List<String> stopWords() {
    if (!hasStopList()) {
      throw new IllegalArgumentException("There is no stop list for " + this);
    }
    List<String> words = new ArrayList<>(this == ENGLISH ? SPARK_ADDITIONS : List.of());
    readStopList().forEach(word -> words.add(new String((char[]) word)));
    words.addAll(words.stream().map(this::inUsualLetters).toList());
    words.addAll(usualSpellings());
    return words;
  }

  /** Lucene writes these lists in the letters to which its own analyzers first reduce a text. */
  private String inUsualLetters(String word) {
    return switch (this) {
      // Arabic yeh and kaf, for Farsi yeh and keheh.
      case PERSIAN -> word.replace('\u064A', '\u06CC').replace('\u0643', '\u06A9');
      case ROMANIAN -> word.replace('ş', 'ș').replace('ţ', 'ț');
      default -> word;
    };
  }

  /** Returns words of the list as people type them, where no rule leads there. */
  private List<String> usualSpellings() {
    String words =
        switch (this) {
          case BRAZILIAN ->
              "à às além após dispõe dispõem é então está há não nós próprio próprios quê também";
          case GERMAN -> "dass muß mußte";
          case PERSIAN ->
              "آن آنان آنها آن\u200Cها آنجا آنچه آنکه آمد آمده آورد آورده آیا آری آره آید";
          case PORTUGUESE -> "têm";
          case RUSSIAN -> "всё её ещё неё чём";
          default -> "";
        };
    return words.isEmpty() ? List.of() : List.of(words.split(" "));
  }

  private CharArraySet readStopList() {
    boolean snowball = lucenePackage.equals(SNOWBALL);
    String resource = lucenePackage + "/" + (snowball ? this + "_stop.txt" : "stopwords.txt");
    try (Reader list =
        new InputStreamReader(
            Objects.requireNonNull(WordlistLoader.class.getResourceAsStream(resource)), UTF_8)) {
      return snowball
          ? WordlistLoader.getSnowballWordSet(list)
          : WordlistLoader.getWordSet(list, "#");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
