package dev.tally.jobs;

import dev.tally.input.InputPlan;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.beam.Reused;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.errors.Wording;
import dev.tally.internal.keyed.Shuffle;
import dev.tally.internal.keyed.SortedRun;
import dev.tally.internal.tables.maxmin.KeyRanges;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.jobs.Stages.Stage;
import dev.tally.results.ControlCharacters;
import dev.tally.results.Result;
import dev.tally.results.UsageException;
import dev.tally.runs.MergedRows;
import dev.tally.runs.Runs;
import dev.tally.runs.Scratch;
import dev.tally.tables.MaxMinPerKey;
import dev.tally.tables.maxmin.ResultBag;
import dev.tally.tables.numbers.DecimalMark;
import dev.tally.tables.records.ColumnChoiceException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.apache.beam.sdk.values.PCollection;
import org.jspecify.annotations.Nullable;

/** {@code tally maxmin}: each key's extremes, by key. */
public final class MaxMinJob implements Job {
  private static final int COLUMNS_NAMED = 12;

  private final MaxMinPerKey extremes;
  private final int shards;
  private final @Nullable DecimalMark decimalMark;
  private final ResultSchema expected;

  /** Looks at the input's first rows, and refuses a choice of columns that they rule out. */
  public MaxMinJob(
      MaxMinPerKey extremes, @Nullable DecimalMark decimalMark, InputPlan input, ShardCount count)
      throws IOException {
    this.shards = count.ofKeys();
    this.extremes = extremes.withShards(shards);
    this.decimalMark = decimalMark;
    try {
      this.expected = extremes.expectedSchema(input.pieces().get(0));
    } catch (ColumnChoiceException wrong) {
      throw new UsageException(Wording.draftOf(wrong));
    }
  }

  @Override
  public ResultSchema schema() {
    return expected;
  }

  @Override
  public void applyTo(PCollection<TextPiece> text, Scratch scratch, Stages stages) {
    PCollection<ResultBag> results =
        text.apply(extremes.withShuffleTap(shuffle -> tap(stages, shuffle)));
    stages.tap(Stage.REDUCE, results, MaxMinJob::firstRows);
    Reused<SortedRun> run = new Reused<>(SortedRun::new);
    results.apply("Write sorted runs", Steps.forEach(bag -> save(bag, run.get(), scratch)));
  }

  @Override
  public Result result(Scratch scratch, InputPlan input) throws IOException {
    // Only an input without a table gives nothing, and it is read again only to be sure of that.
    boolean isEmpty = Runs.areAbsent(scratch) && !extremes.findsTable(input.pieces().get(0));
    int planned = isEmpty ? 0 : shards;
    Runs runs = Runs.collectShuffled(scratch, planned, input.pieces().size(), planned);
    ResultSchema schema = isEmpty ? expected : runs.notes(ResultSchema.class).get(0);
    Totals totals = runs.totals();
    return new Result(
        schema,
        new CopiedRows(new MergedRows(runs.paths(), schema.columns()), decimalMark),
        totals,
        summary(schema, totals));
  }

  private static void save(ResultBag bag, SortedRun run, Scratch scratch) {
    Runs.Report report = new Runs.Report(bag.totals(), bag.shard() == 0 ? bag.schema() : null);
    Runs.saveSorted(scratch, bag.shard(), report, run, () -> addRows(bag, run));
  }

  private static void addRows(ResultBag bag, SortedRun run) {
    int width = bag.schema().columns().size();
    for (ByteReader in = bag.packedRows(); in.hasMore(); ) {
      run.beginRow().put(in.array(), in.skipSized(), in.position());
      int start = in.position();
      for (int cell = 0; cell < width; cell++) {
        in.skipSized();
      }
      run.endKey().put(in.array(), start, in.position());
    }
  }

  private static String summary(ResultSchema schema, Totals totals) {
    long missing = totals.get(Count.MISSING_VALUES);
    return Amounts.of(totals.get(Count.ROWS), "row")
        + ", "
        + Amounts.of(totals.get(Count.DISTINCT), "key")
        + (missing > 0 ? ", " + Amounts.of(missing, "missing value") : "")
        + listed("; values from ", schema.used())
        + listed("; left out as text: ", schema.leftOut());
  }

  private static String listed(String lead, List<String> columns) {
    int more = columns.size() - COLUMNS_NAMED;
    String names = String.join(", ", more > 0 ? columns.subList(0, COLUMNS_NAMED) : columns);
    return columns.isEmpty()
        ? ""
        : lead
            + (columns.size() == 1 ? "column " : "columns ")
            + ControlCharacters.escape(names)
            + (more > 0 ? " and " + more + " more" : "");
  }

  private static void tap(Stages stages, Shuffle shuffle) {
    stages.tap(
        Stage.MAP,
        shuffle.scattered(),
        bag -> KeyRanges.describe(List.of(bag.getValue()), Stages.SHOWN));
    stages.tap(
        Stage.SHUFFLE,
        shuffle.grouped(),
        shard ->
            KeyRanges.describe(shard.getValue(), Stages.SHOWN).stream()
                .map(record -> "shard " + shard.getKey() + "  " + record)
                .toList());
  }

  private static List<String> firstRows(ResultBag bag) {
    TreeSet<String> first = new TreeSet<>();
    bag.forEach((key, cells) -> {
      first.add(String.join("  ", cells));
      if (first.size() > Stages.SHOWN) {
        first.pollLast();
      }
    });
    return new ArrayList<>(first);
  }
}
