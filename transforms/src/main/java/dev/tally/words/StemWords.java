package dev.tally.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.words.bags.Entries;
import dev.tally.internal.words.bags.Section;
import dev.tally.internal.words.chains.Step;
import dev.tally.internal.words.rules.Stemmer;
import dev.tally.words.bags.WordBag;
import dev.tally.words.rules.Language;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.PCollection;
import org.apache.commons.lang3.Validate;

/**
 * Replaces each word, also in a phrase, by its stem. Stemmers expect lower case. It keeps windows
 * and timestamps. After {@link CountWords} it costs a second shuffle, to add up the stems.
 *
 * <p>It works an element at a time, so unbounded input needs no windows and empty input gives
 * nothing. It holds one bag and its stems.
 */
public final class StemWords extends PTransform<PCollection<WordBag>, PCollection<WordBag>> {
  private static final long serialVersionUID = 1L;

  private final Language language;

  private StemWords(Language language) {
    this.language = language;
  }

  public static StemWords in(Language language) {
    Validate.isTrue(language.hasStemmer(), "There is no stemmer for %s", language);
    return new StemWords(language);
  }

  /** Returns the form that takes and gives single words or phrases. */
  public PTransform<PCollection<String>, PCollection<String>> ofWords() {
    return PTransform.compose(
        getName(),
        words -> words.apply(ParDo.of(new StemFn(language))).setCoder(StringUtf8Coder.of()));
  }

  @Override
  public PCollection<WordBag> expand(PCollection<WordBag> bags) {
    return WordBags.map(
        Step.STEM,
        bags,
        bag -> {
          Stemmer stemmer = new Stemmer(language);
          return bag.map(section -> stem(section, stemmer));
        });
  }

  @Override
  public void populateDisplayData(DisplayData.Builder display) {
    display.add(DisplayData.item("language", language.toString()));
  }

  private static Section stem(Section words, Stemmer stemmer) {
    Section.Builder stems = new Section.Builder().hide(words.hidden());
    for (Entries entry = words.entries(); entry.next(); ) {
      byte[] stem = stemmer.stem(entry.word()).getBytes(UTF_8);
      stems.add(stem, 0, stem.length, entry.count());
    }
    return stems.build(words.group());
  }

  private static final class StemFn extends DoFn<String, String> {
    private static final long serialVersionUID = 1L;

    private final Language language;

    @SuppressWarnings("NullAway.Init") // Set up by the runner.
    private transient Stemmer stemmer;

    StemFn(Language language) {
      this.language = language;
    }

    @Setup
    @SuppressWarnings({"UnusedMethod", "EffectivelyPrivate"}) // Beam calls it.
    public void setUp() {
      stemmer = new Stemmer(language);
    }

    @ProcessElement
    public void process(@Element String word, OutputReceiver<String> out) {
      out.output(stemmer.stem(word));
    }
  }
}
