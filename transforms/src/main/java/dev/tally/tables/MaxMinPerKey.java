package dev.tally.tables;

import dev.tally.input.BadInputException;
import dev.tally.input.TextPiece;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.keyed.Parcel;
import dev.tally.internal.keyed.Shuffle;
import dev.tally.internal.tables.maxmin.PieceScan;
import dev.tally.internal.tables.maxmin.Plan;
import dev.tally.internal.tables.maxmin.Request;
import dev.tally.internal.tables.maxmin.StatisticsAggregator;
import dev.tally.internal.tables.records.RowSource;
import dev.tally.internal.tables.records.Table;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.tables.maxmin.ResultBag;
import dev.tally.tables.records.ColumnChoiceException;
import dev.tally.tables.records.TableFormat;
import dev.tally.tables.stats.Statistic;
import java.io.IOException;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.beam.sdk.annotations.Internal;
import org.apache.beam.sdk.coders.SerializableCoder;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/**
 * Finds each key's smallest and largest value, in delimited files or in pairs.
 *
 * <pre>{@code
 * pipeline
 *     .apply(ReadText.from("weather.csv"))
 *     .apply(MaxMinPerKey.ofTables().withKey("city").withValues("temp"))
 *     .apply(UnpackResults.perKey());
 * }</pre>
 *
 * <p>Numbers in tables are exact at any length. Each window is a table of its own, and an input
 * without rows gives no keys. Bad input fails the pipeline with a {@link BadInputException} for its
 * earliest place.
 *
 * <p>Reading holds no more than the memory budget for each thread. Merging holds one shard's keys,
 * at about 100 bytes each and 30 more for each value column; several hundred more with sums. The
 * shuffle is the runner's: Spark and Flink spill it to disk, and Direct holds it.
 */
public final class MaxMinPerKey extends PTransform<PCollection<TextPiece>, PCollection<ResultBag>> {
  private static final long serialVersionUID = 1L;
  private static final int DEFAULT_SHARDS = 16;
  private static final long SHARE_OF_HEAP = 0;

  /** A copy of the settings, which a {@code with} method changes before it is frozen. */
  private static final class Draft {
    private TableFormat format;
    private List<String> keys;
    private List<String> values;
    private List<String> otherNames;
    private @Nullable Boolean perColumn;
    private List<Statistic> statistics;
    private @Nullable Statistic rowOf;

    private Draft(Request request) {
      format = request.format();
      keys = request.keys();
      values = request.values();
      otherNames = request.otherNames();
      perColumn = request.perColumn();
      statistics = request.statistics();
      rowOf = request.rowOf();
    }
  }

  private final Request request;
  private final int shards;
  private final long memoryBudget;
  private final transient Consumer<Shuffle> tap;

  private MaxMinPerKey(Request request, int shards, long memoryBudget, Consumer<Shuffle> tap) {
    this.request = request;
    this.shards = shards;
    this.memoryBudget = memoryBudget;
    this.tap = tap;
  }

  /** Takes the first column as the key, and every other one that is not text as values. */
  public static MaxMinPerKey ofTables() {
    List<Statistic> extremes = List.of(Statistic.MIN, Statistic.MAX);
    Request defaults =
        new Request(
            TableFormat.detected(), List.of("1"), List.of(), List.of(), null, extremes, null);
    return new MaxMinPerKey(defaults, DEFAULT_SHARDS, SHARE_OF_HEAP, shuffle -> {});
  }

  /**
   * Finds the extremes of pairs, for each key and window. Null and NaN are passed over, and a key
   * that has nothing else is left out. It holds two values for each key.
   */
  public static <K, V extends Comparable<? super V>>
      PTransform<PCollection<KV<K, V>>, PCollection<KV<K, Extremes<V>>>> ofValues() {
    return new ExtremesOfValues<>(Comparator.<V>naturalOrder());
  }

  /** Like {@link #ofValues()}, in this order. Of values that tie, any one may be returned. */
  public static <K, V, C extends Comparator<? super V> & Serializable>
      PTransform<PCollection<KV<K, V>>, PCollection<KV<K, Extremes<V>>>> ofValues(C order) {
    return new ExtremesOfValues<>(order);
  }

  public MaxMinPerKey withFormat(TableFormat format) {
    return with(draft -> draft.format = format);
  }

  /** Chooses the key columns, each by its name in any case or its number from 1. */
  public MaxMinPerKey withKey(String... columns) {
    return with(draft -> draft.keys = atLeastOne("columns", columns));
  }

  /** Chooses the value columns, in which text is then an error. */
  public MaxMinPerKey withValues(String... columns) {
    return with(draft -> draft.values = atLeastOne("columns", columns));
  }

  /** Takes a first row that holds one of these names for a header, as if they chose columns. */
  public MaxMinPerKey withNamesInUse(List<String> names) {
    return with(draft -> draft.otherNames = List.copyOf(names));
  }

  /** Keeps value columns apart, or pools them. By default they are apart if there is a header. */
  public MaxMinPerKey withPerColumn(boolean apart) {
    return with(draft -> draft.perColumn = apart);
  }

  /** Chooses the results and their order. Minimum and maximum alone cost least. */
  public MaxMinPerKey withStatistics(Statistic... statistics) {
    return with(draft -> {
      draft.statistics = atLeastOne("statistics", statistics).stream().distinct().toList();
      draft.rowOf = null;
    });
  }

  /** Gives, in place of statistics, the earliest row that holds each key's minimum or maximum. */
  public MaxMinPerKey withRowOf(Statistic extreme) {
    boolean isExtreme = extreme == Statistic.MIN || extreme == Statistic.MAX;
    Validate.isTrue(isExtreme, "extreme is %s, but must be MIN or MAX", extreme);
    return with(draft -> draft.rowOf = extreme);
  }

  /** Sets into how many shards the keys are hashed. Each is merged by one worker. */
  public MaxMinPerKey withShards(int count) {
    Validate.isTrue(count > 0, "count is %s, but must be positive", count);
    return new MaxMinPerKey(request, count, memoryBudget, tap);
  }

  /** Sets the bytes that a thread fills before it emits. By default, a share of the heap. */
  public MaxMinPerKey withMemoryBudget(long bytes) {
    Validate.isTrue(bytes > 0, "bytes is %s, but must be positive", bytes);
    return new MaxMinPerKey(request, shards, bytes, tap);
  }

  /**
   * Shows the shuffle to the command while the pipeline is built.
   *
   * @hidden
   */
  @Internal
  @SuppressWarnings("InvalidBlockTag") // Javadoc does take @hidden on a method.
  public MaxMinPerKey withShuffleTap(Consumer<Shuffle> newTap) {
    return new MaxMinPerKey(request, shards, memoryBudget, newTap);
  }

  /**
   * Reads the input's first rows, and returns the result's columns as they suggest them. The result
   * has fewer if a column turns to text further down.
   *
   * @param piece any piece of the input
   * @throws ColumnChoiceException if the table lacks a column that was chosen
   * @hidden
   */
  @Internal
  @SuppressWarnings("InvalidBlockTag") // Javadoc does take @hidden on a method.
  public ResultSchema expectedSchema(TextPiece piece) throws IOException {
    Optional<Table> table = request.newSource().table(piece);
    return table.isEmpty()
        ? Plan.schemaOfNothing(request)
        : Plan.of(request, table.get()).expectedSchema(table.get());
  }

  /** Whether the input holds a table. One that does not gives no bags at all. */
  public boolean findsTable(TextPiece piece) throws IOException {
    return request.newSource().table(piece).isPresent();
  }

  @Override
  public PCollection<ResultBag> expand(PCollection<TextPiece> text) {
    Shuffle shuffle = Shuffle.of(text, shards, scanning(request, shards, memoryBudget));
    tap.accept(shuffle);
    return shuffle.merge(SerializableCoder.of(ResultBag.class), StatisticsAggregator::new);
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    Statistic rowOf = request.rowOf();
    builder
        .add(DisplayData.item("format", request.format().toString()))
        .add(DisplayData.item("key", String.join(",", request.keys())))
        .addIfNotDefault(DisplayData.item("values", String.join(",", request.values())), "")
        .addIfNotNull(DisplayData.item("perColumn", request.perColumn()))
        .add(
            rowOf == null
                ? DisplayData.item("statistics", request.statistics().toString())
                : DisplayData.item("rowOf", rowOf.toString()))
        .add(DisplayData.item("shards", shards))
        .addIfNotDefault(DisplayData.item("memoryBudget", memoryBudget), SHARE_OF_HEAP);
  }

  private static Steps.Expansion<TextPiece, Parcel> scanning(
      Request request, int shards, long budget) {
    RowSource rows = request.newSource();
    return (piece, out) ->
        rows.read(
            piece,
            (table, findings) ->
                new PieceScan(
                    Plan.of(request, table), piece.index() == 0, findings, shards, budget, out));
  }

  private MaxMinPerKey with(Consumer<Draft> change) {
    Draft draft = new Draft(request);
    change.accept(draft);
    Request changed =
        new Request(
            draft.format,
            draft.keys,
            draft.values,
            draft.otherNames,
            draft.perColumn,
            draft.statistics,
            draft.rowOf);
    return new MaxMinPerKey(changed, shards, memoryBudget, tap);
  }

  private static <T> List<T> atLeastOne(String parameter, T[] items) {
    Validate.isTrue(items.length > 0, "%s is empty, but must be at least one", parameter);
    return List.of(items);
  }
}
