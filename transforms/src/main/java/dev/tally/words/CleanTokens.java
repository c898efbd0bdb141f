package dev.tally.words;

import dev.tally.input.TextPiece;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.words.chains.Lineage;
import dev.tally.internal.words.chains.Step;
import dev.tally.internal.words.scan.BagFiller;
import dev.tally.internal.words.scan.BagFiller.Settings;
import dev.tally.words.bags.WordBag;
import dev.tally.words.rules.TokenRule;
import dev.tally.words.rules.Tokenizer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.commons.lang3.Validate;

/**
 * Turns text into words, or phrases of words.
 *
 * <pre>{@code
 * PCollection<WordBag> bags = pieces.apply(CleanTokens.by(TokenRule.UNICODE));
 * PCollection<WordBag> bags = lines.apply(CleanTokens.by(TokenRule.UNICODE).packingLines());
 * PCollection<String> words = lines.apply(CleanTokens.by(TokenRule.UNICODE).ofLines());
 * }</pre>
 *
 * <p>The bag forms count as they read, and apply the rule once to a chunk that repeats. Their table
 * is passed on whenever it fills its budget, so memory is bounded. Words stay in their text's
 * window, and text without words gives none.
 */
public final class CleanTokens extends PTransform<PCollection<TextPiece>, PCollection<WordBag>> {
  /** The most words that a phrase may have. */
  public static final int LONGEST_PHRASE = 100;

  private static final long serialVersionUID = 1L;

  private final Settings settings;

  private CleanTokens(Settings settings) {
    this.settings = settings;
  }

  public static CleanTokens by(TokenRule rule) {
    return by(Tokenizer.of(rule));
  }

  public static CleanTokens by(Tokenizer tokenizer) {
    return new CleanTokens(new Settings(tokenizer, 1, false, 0));
  }

  /**
   * Gives phrases of this many words, joined by a space. They cross a line break, but not a blank
   * line, a document's end, or the end of a {@code String} element.
   */
  public CleanTokens withNgrams(int words) {
    Validate.inclusiveBetween(
        1, LONGEST_PHRASE, words, "words is " + words + ", not from 1 to " + LONGEST_PHRASE);
    return new CleanTokens(
        new Settings(settings.tokenizer(), words, settings.byDocument(), settings.budget()));
  }

  /** Keeps the words of each document of the pieces apart. Lines have no documents. */
  public CleanTokens withDocuments() {
    return new CleanTokens(
        new Settings(settings.tokenizer(), settings.phraseLength(), true, settings.budget()));
  }

  /** Sets the size at which a table is passed on. The default is a share of the heap. */
  public CleanTokens withTableBudget(long bytes) {
    Validate.isTrue(bytes > 0, "bytes is %d, but must be positive", bytes);
    return new CleanTokens(
        new Settings(settings.tokenizer(), settings.phraseLength(), settings.byDocument(), bytes));
  }

  /** Returns the form that takes lines and gives bags: the fast way to count strings. */
  public PTransform<PCollection<String>, PCollection<WordBag>> packingLines() {
    return WordBags.packBy(Step.PACK_TEXT, out -> new LinePacker(new BagFiller(settings, out)));
  }

  /** Returns the form that packs each key's words apart. */
  <K> PTransform<PCollection<KV<K, String>>, PCollection<WordBag>> packingLinesBy(Coder<K> keys) {
    return WordBags.packBy(
        Step.PACK_TEXT, out -> new KeyedLinePacker<>(keys, new BagFiller(settings, out)));
  }

  /** Returns the form that takes lines and gives each word, with its line's timestamp. */
  public PTransform<PCollection<String>, PCollection<String>> ofLines() {
    return PTransform.compose(
        getName(),
        lines -> lines.apply(ParDo.of(new WordsFn(settings))).setCoder(StringUtf8Coder.of()));
  }

  @Override
  public PCollection<WordBag> expand(PCollection<TextPiece> pieces) {
    return Lineage.note(
        settings.byDocument() ? Step.READ_DOCUMENTS : Step.READ,
        pieces,
        pieces.apply(
            Steps.emit(
                WordBagCoder.of(), (piece, out) -> new BagFiller(settings, out).fillFrom(piece))));
  }

  @Override
  public void populateDisplayData(DisplayData.Builder display) {
    display
        .add(DisplayData.item("tokens", settings.tokenizer().toString()))
        .addIfNotDefault(DisplayData.item("ngrams", settings.phraseLength()), 1)
        .addIfNotDefault(DisplayData.item("documents", settings.byDocument()), false)
        .addIfNotDefault(DisplayData.item("tableBudget", settings.budget()), 0L);
  }

  private record LinePacker(BagFiller filler) implements PackFn.Packer<String> {
    @Override
    public void add(String line) throws IOException {
      filler.add(line);
    }

    @Override
    public void flush() throws IOException {
      filler.flush();
    }
  }

  private static final class WordsFn extends DoFn<String, String> {
    private static final long serialVersionUID = 1L;

    private final Settings settings;

    @SuppressWarnings("NullAway.Init") // Set up by the runner.
    private transient List<KV<String, Long>> found;

    @SuppressWarnings("NullAway.Init")
    private transient BagFiller filler;

    WordsFn(Settings settings) {
      this.settings = settings;
    }

    @Setup
    @SuppressWarnings({"UnusedMethod", "EffectivelyPrivate"}) // Beam calls it.
    public void setUp() {
      found = new ArrayList<>();
      filler =
          new BagFiller(settings, bag -> found.addAll(WordBags.counts(bag, Integer.MAX_VALUE)));
    }

    @ProcessElement
    public void process(@Element String line, OutputReceiver<String> out) throws IOException {
      found.clear();
      filler.add(line);
      filler.flush();
      for (KV<String, Long> word : found) {
        for (long left = word.getValue(); left > 0; left--) {
          out.output(word.getKey());
        }
      }
    }
  }
}
