package dev.tally.words;

import dev.tally.internal.beam.RecordSchemas;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.words.bags.Census;
import dev.tally.internal.words.bags.Entries;
import dev.tally.internal.words.bags.Section;
import dev.tally.internal.words.chains.Lineage;
import dev.tally.internal.words.chains.Step;
import dev.tally.internal.words.chains.Trait;
import dev.tally.words.bags.WordBag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.beam.sdk.transforms.Flatten;
import org.apache.beam.sdk.transforms.GroupByKey;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PCollectionList;

/**
 * Gives words their rank, share and tf-idf within their window. Words that do not come straight
 * from {@link CountWords} are added up first. Those that {@link TopN} or {@link
 * CountWords#withMinCount} left out still count towards the shares.
 *
 * <p>One worker sees a summary of all shards: for each document, how many words have each count. So
 * a trigger that gives a window in several panes is refused, and unbounded input needs windows. A
 * window without input gives nothing.
 */
public final class ScoreWords extends PTransform<PCollection<WordBag>, PCollection<WordBag>> {
  private static final long serialVersionUID = 1L;

  private ScoreWords() {}

  public static ScoreWords create() {
    return new ScoreWords();
  }

  /**
   * Unpacks bags into an element for each word, scoring them first if they are known to need it.
   */
  public static PTransform<PCollection<WordBag>, PCollection<WordScore>> toScores() {
    return PTransform.compose(
        "ToScores",
        bags -> {
          PCollection<WordBag> scored =
              Lineage.has(bags, Trait.UNSCORED) ? bags.apply(create()) : bags;
          return Lineage.note(
              Step.TO_SCORES,
              scored,
              scored.apply(Steps.emit(RecordSchemas.coderOf(WordScore.class), ScoreWords::unpack)));
        });
  }

  private static void unpack(WordBag bag, Consumer<WordScore> out) {
    for (Section section : bag.sections()) {
      for (Entries entry = section.entries(); entry.next(); ) {
        out.accept(WordScore.of(bag, section, entry));
      }
    }
  }

  /** Returns the form that takes counts. */
  public PTransform<PCollection<KV<String, Long>>, PCollection<WordScore>> ofCounts() {
    return PTransform.compose(
        getName(), counts -> counts.apply(WordBags.packCounts()).apply(this).apply(toScores()));
  }

  @Override
  public PCollection<WordBag> expand(PCollection<WordBag> bags) {
    PCollection<WordBag> shards = CountWords.ensure(bags);
    return Lineage.note(Step.SCORE, shards, score(shards));
  }

  private static PCollection<WordBag> score(PCollection<WordBag> shards) {
    // A side input would not do: for sliding windows it shows another window than the shard's.
    PCollection<KV<Integer, WordBag>> answers =
        shards
            .apply(
                "Summarize",
                WordBags.keyed((shard, out) -> out.accept(KV.of(0, Census.summarize(shard)))))
            .apply("Gather", GroupByKey.create())
            .apply(
                "Answer",
                WordBags.keyed((all, out) ->
                    Census.answer(
                        list(all), answer -> out.accept(KV.of(answer.shard(), answer.summary())))));
    return PCollectionList.of(answers)
        .and(
            shards.apply(
                "Address", WordBags.keyed((shard, out) -> out.accept(KV.of(shard.shard(), shard)))))
        .apply(Flatten.pCollections())
        .apply("Pair", GroupByKey.create())
        .apply(
            "Score",
            Steps.emit(WordBagCoder.of(), (pair, out) -> out.accept(Census.score(list(pair)))));
  }

  private static List<WordBag> list(KV<Integer, Iterable<WordBag>> group) {
    List<WordBag> bags = new ArrayList<>();
    group.getValue().forEach(bags::add);
    return bags;
  }
}
