package dev.tally.words;

import static java.util.stream.Collectors.groupingBy;

import dev.tally.internal.beam.Steps;
import dev.tally.internal.words.bags.MostFrequent;
import dev.tally.internal.words.chains.Lineage;
import dev.tally.internal.words.chains.Panes;
import dev.tally.internal.words.chains.Step;
import dev.tally.internal.words.chains.Trait;
import dev.tally.words.bags.WordBag;
import java.util.List;
import java.util.function.Consumer;
import org.apache.beam.sdk.coders.ListCoder;
import org.apache.beam.sdk.transforms.GroupByKey;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.commons.lang3.Validate;

/**
 * Keeps the most frequent words in each window and, where they are kept apart, each document. A tie
 * goes to the word that is first by code point. Words that do not come straight from {@link
 * CountWords} are added up first.
 *
 * <p>Each shard keeps its own best, and one worker then picks from those, so they must fit in its
 * memory. A window gives one bag, best first; a window without input gives nothing.
 */
public final class TopN extends PTransform<PCollection<WordBag>, PCollection<WordBag>> {
  private static final long serialVersionUID = 1L;

  private final int limit;

  /** How many workers pick, each for its own groups; or 0 for one worker, that gives one bag. */
  private final int pickers;

  private TopN(int limit, int pickers) {
    this.limit = limit;
    this.pickers = pickers;
  }

  public static TopN of(int limit) {
    Validate.isTrue(limit > 0, "limit is %d, but must be positive", limit);
    return new TopN(limit, 0);
  }

  /** Returns the form for more groups than one worker can hold, and for so many shards. */
  TopN spreadOver(int shards) {
    return new TopN(limit, shards);
  }

  /**
   * Returns the form that takes counts and gives a list, best first. A word's counts are added up;
   * those of accumulating panes are running totals, of which the largest stands.
   */
  public PTransform<PCollection<KV<String, Long>>, PCollection<List<KV<String, Long>>>> ofCounts() {
    return PTransform.compose(
        getName(),
        counts -> {
          boolean running = Lineage.originOf(counts) == null && Panes.accumulate(counts);
          PCollection<WordBag> best =
              counts
                  .apply(running ? WordBags.packRunningCounts() : WordBags.packCounts())
                  .apply(this);
          return Lineage.note(
              Step.TO_COUNTS,
              best,
              best.apply(
                  "List",
                  Steps.emit(
                      ListCoder.of(WordBags.COUNT_CODER),
                      (bag, out) -> out.accept(WordBags.counts(bag, limit)))));
        });
  }

  @Override
  public PCollection<WordBag> expand(PCollection<WordBag> bags) {
    if (Panes.areSeveral(bags) && !Panes.accumulate(bags)) {
      // A pane may gather several earlier ones, whose best words alone would not add up.
      PCollection<WordBag> all = bags.apply(CountWords.asTheyAre().withShards(1));
      return WordBags.map(Step.TOP, all, bag -> MostFrequent.in(bag, limit));
    }
    int shards = pickers == 0 ? CountWords.DEFAULT_SHARDS : pickers;
    PCollection<WordBag> sums =
        Lineage.has(bags, Trait.DISTINCT) ? bags : CountWords.ensure(bags, shards);
    return Lineage.note(Step.TOP, sums, pick(sums));
  }

  private PCollection<WordBag> pick(PCollection<WordBag> shards) {
    return shards
        .apply(
            "In each shard",
            WordBags.keyed((shard, out) -> deal(MostFrequent.in(shard, limit), out)))
        .apply("Gather", GroupByKey.create())
        .apply(
            "In all",
            Steps.emit(
                WordBagCoder.of(),
                (all, out) -> out.accept(MostFrequent.in(WordBag.gather(all.getValue()), limit))));
  }

  private void deal(WordBag best, Consumer<KV<Integer, WordBag>> out) {
    if (pickers == 0) {
      out.accept(KV.of(0, best));
    } else {
      best.sections().stream()
          .collect(groupingBy(words -> Math.floorMod(words.group().name().hashCode(), pickers)))
          .forEach((picker, sections) -> out.accept(KV.of(picker, best.with(sections))));
    }
  }

  @Override
  public void populateDisplayData(DisplayData.Builder display) {
    display.add(DisplayData.item("limit", limit));
  }
}
