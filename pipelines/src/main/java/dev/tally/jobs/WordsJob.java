package dev.tally.jobs;

import dev.tally.input.InputPlan;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.beam.Reused;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.keyed.SortedRun;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.internal.words.scan.BagFiller;
import dev.tally.jobs.Stages.Stage;
import dev.tally.jobs.WordRows.Measure;
import dev.tally.results.Result;
import dev.tally.runs.MergedRows;
import dev.tally.runs.Runs;
import dev.tally.runs.Scratch;
import dev.tally.words.CleanTokens;
import dev.tally.words.CountWords;
import dev.tally.words.RemoveShortWords;
import dev.tally.words.RemoveStopWords;
import dev.tally.words.ScoreWords;
import dev.tally.words.StemWords;
import dev.tally.words.TopN;
import dev.tally.words.bags.WordBag;
import dev.tally.words.rules.Tokenizer;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.beam.sdk.values.PCollection;

/** {@code tally words}: the public word transforms, one after another. */
public record WordsJob(
    Tokenizer tokenizer,
    CleanTokens cleanTokens,
    RemoveStopWords removeStopWords,
    Optional<StemWords> stemWords,
    RemoveShortWords removeShortWords,
    CountWords countWords,
    int shards,
    Optional<TopN> topN,
    WordRows rows)
    implements Job {

  @Override
  public void applyTo(PCollection<TextPiece> text, Scratch scratch, Stages stages) {
    PCollection<WordBag> words = text.apply(cleanTokens).apply(removeStopWords);
    words = stemWords.map(words::apply).orElse(words).apply(removeShortWords);
    stages.tap(Stage.MAP, words, WordSamples::pairs);

    PCollection<WordBag> counts =
        words.apply(
            countWords
                .withShards(shards)
                .withShuffleTap(
                    shuffle -> stages.tap(Stage.SHUFFLE, shuffle.grouped(), WordSamples::groups)));
    stages.tap(Stage.REDUCE, counts, WordSamples::pairs);

    if (rows.measures().stream().anyMatch(Measure::needsScores)) {
      counts = counts.apply(ScoreWords.create());
    }
    Reused<SortedRun> run = new Reused<>(SortedRun::new);
    WordRows layout = rows;
    topN.map(counts::apply)
        .orElse(counts)
        .apply("WriteRuns", Steps.forEach(bag -> layout.save(bag, run.get(), scratch)));
  }

  @Override
  public ResultSchema schema() {
    return rows.schema();
  }

  @Override
  public Result result(Scratch scratch, InputPlan input) throws IOException {

    Runs runs =
        Runs.collectShuffled(scratch, topN.isPresent() ? 1 : shards, input.pieces().size(), shards);
    Totals totals = runs.totals();
    if (totals.get(Count.WORDS) == 0) {
      EmptyResult.check(totals, input, this::hasWords);
    }
    String summary =
        Amounts.of(totals.get(Count.WORDS), rows.noun())
            + ", "
            + totals.get(Count.DISTINCT)
            + " distinct, in "
            + Amounts.of(totals.get(Count.DOCUMENTS), "document");
    return new Result(schema(), new MergedRows(runs.paths(), schema().columns()), totals, summary);
  }

  /** Whether a piece has words at all, before they are filtered or joined into phrases. */
  private boolean hasWords(TextPiece piece) throws IOException {
    AtomicBoolean found = new AtomicBoolean();
    new BagFiller(
            new BagFiller.Settings(tokenizer, 1, false, 0),
            bag -> found.compareAndSet(false, !bag.sections().isEmpty()))
        .fillFrom(piece);
    return found.get();
  }
}
