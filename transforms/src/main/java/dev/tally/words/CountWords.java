package dev.tally.words;

import dev.tally.internal.keyed.Shuffle;
import dev.tally.internal.words.bags.WordAggregator;
import dev.tally.internal.words.chains.Lineage;
import dev.tally.internal.words.chains.Step;
import dev.tally.internal.words.chains.Trait;
import dev.tally.words.bags.WordBag;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.beam.sdk.annotations.Internal;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.transforms.Filter;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.commons.lang3.Validate;

/**
 * Adds up each word's count in each window, in 64 bits.
 *
 * <pre>{@code
 * PCollection<WordBag> shards = bags.apply(CountWords.create());
 * PCollection<KV<String, Long>> counts = words.apply(CountWords.create().ofWords());
 * }</pre>
 *
 * <p>Words are shuffled in shards, and each shard's distinct words must fit in a worker's memory.
 * The shuffle is the runner's: Spark and Flink spill it to disk, and Direct holds it. A window
 * without input gives nothing. Unbounded input needs windows or a trigger, as for any grouping; a
 * trigger that counts elements counts bags. With merging windows such as sessions, bags are one
 * shard, whose sessions are those of the whole input.
 */
public final class CountWords extends PTransform<PCollection<WordBag>, PCollection<WordBag>> {
  private static final long serialVersionUID = 1L;
  static final int DEFAULT_SHARDS = 16;

  private record Settings(int shards, long minCount, Step sum) implements Serializable {}

  private final Settings settings;
  private final transient Consumer<Shuffle> tap;

  private CountWords(Settings settings, Consumer<Shuffle> tap) {
    this.settings = settings;
    this.tap = tap;
  }

  public static CountWords create() {
    return new CountWords(new Settings(DEFAULT_SHARDS, 1, Step.SUM_POOLED), shuffle -> {});
  }

  /** Returns the bags with one for each shard, adding them up unless they are known to be so. */
  static PCollection<WordBag> ensure(PCollection<WordBag> bags) {
    return ensure(bags, DEFAULT_SHARDS);
  }

  static PCollection<WordBag> ensure(PCollection<WordBag> bags, int shards) {
    return Lineage.has(bags, Trait.SHARDED) ? bags : bags.apply(asTheyAre().withShards(shards));
  }

  /** Returns the form that keeps apart the documents that still are, and needs none. */
  static CountWords asTheyAre() {
    return new CountWords(new Settings(DEFAULT_SHARDS, 1, Step.SUM_AS_THEY_ARE), shuffle -> {});
  }

  /** Sets the number of shards, 16 by default. Allow one for every few million distinct words. */
  public CountWords withShards(int shards) {
    Validate.isTrue(shards > 0, "shards is %d, but must be positive", shards);
    return new CountWords(new Settings(shards, settings.minCount(), settings.sum()), tap);
  }

  /** Leaves out words that are rarer than this. They still count towards the totals. */
  public CountWords withMinCount(long minCount) {
    return new CountWords(new Settings(settings.shards(), minCount, settings.sum()), tap);
  }

  /**
   * Counts in each document apart. Words read without {@link CleanTokens#withDocuments} are
   * refused.
   */
  public CountWords perDocument() {
    return new CountWords(
        new Settings(settings.shards(), settings.minCount(), Step.SUM_PER_DOCUMENT), tap);
  }

  /**
   * Shows the shuffle to the command while the pipeline is built.
   *
   * @hidden
   */
  @Internal
  @SuppressWarnings("InvalidBlockTag") // Javadoc does take @hidden on a method.
  public CountWords withShuffleTap(Consumer<Shuffle> newTap) {
    return new CountWords(settings, newTap);
  }

  /** Returns the form that counts strings. In merging windows each word has its own sessions. */
  public PTransform<PCollection<String>, PCollection<KV<String, Long>>> ofWords() {
    return PTransform.compose(
        getName(),
        words ->
            words.getWindowingStrategy().getWindowFn().isNonMerging()
                ? words.apply(WordBags.packWords()).apply(this).apply(WordBags.toCounts())
                : countInSessions(words));
  }

  private PCollection<KV<String, Long>> countInSessions(PCollection<String> words) {
    long minCount = settings.minCount();
    List<Step> steps = new ArrayList<>(List.of(Step.PACK_TEXT));
    steps.addAll(steps());
    steps.add(Step.TO_COUNTS);
    return Lineage.note(
        steps,
        words,
        words.apply(Count.perElement()).apply(Filter.by(n -> n.getValue() >= minCount)));
  }

  private List<Step> steps() {
    return settings.minCount() <= 1
        ? List.of(settings.sum())
        : List.of(settings.sum(), Step.HIDE_RARE);
  }

  @Override
  public PCollection<WordBag> expand(PCollection<WordBag> bags) {
    int shards = bags.getWindowingStrategy().getWindowFn().isNonMerging() ? settings.shards() : 1;
    Shuffle shuffle =
        Shuffle.of(bags, shards, (bag, out) -> WordAggregator.scatter(bag, shards, out));
    tap.accept(shuffle);
    boolean pooled = settings.sum() == Step.SUM_POOLED;
    long minCount = settings.minCount();
    PCollection<WordBag> counts =
        shuffle.merge(WordBagCoder.of(), () -> new WordAggregator(pooled, minCount));
    return Lineage.note(steps(), bags, counts);
  }

  @Override
  public void populateDisplayData(DisplayData.Builder display) {
    display
        .add(DisplayData.item("shards", settings.shards()))
        .addIfNotDefault(DisplayData.item("minCount", settings.minCount()), 1L)
        .addIfNotDefault(
            DisplayData.item("perDocument", settings.sum() == Step.SUM_PER_DOCUMENT), false);
  }
}
