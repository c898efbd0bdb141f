package dev.tally.tables;

import dev.tally.internal.beam.RecordSchemas;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.tables.schema.Column;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.tables.maxmin.ResultBag;
import dev.tally.tables.stats.Statistic;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.beam.sdk.coders.KvCoder;
import org.apache.beam.sdk.coders.ListCoder;
import org.apache.beam.sdk.coders.RowCoder;
import org.apache.beam.sdk.coders.SerializableCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.apache.commons.lang3.Validate;

/**
 * Turns the packed results of {@link MaxMinPerKey} into one element for each key: the key's cells,
 * and its {@link KeyResult}. Elements stay in their windows, and no bags give no elements.
 */
public final class UnpackResults
    extends PTransform<PCollection<ResultBag>, PCollection<KV<List<String>, KeyResult>>> {
  private static final long serialVersionUID = 1L;

  private UnpackResults() {}

  public static UnpackResults perKey() {
    return new UnpackResults();
  }

  /**
   * Returns the form that gives an element for each key and value column. Its schema is the same
   * for any table. It fails on the results of {@link MaxMinPerKey#withRowOf}.
   */
  public static PTransform<PCollection<ResultBag>, PCollection<KeyStatistics>> perColumn() {
    return Steps.emit(
        "UnpackStatistics",
        RecordSchemas.coderOf(KeyStatistics.class),
        UnpackResults::unpackStatistics);
  }

  /**
   * Returns the form that gives a row for each key. Beam needs a row's schema before the table is
   * read, so the caller gives it.
   *
   * @param schema any of the result's columns by name, such as {@code city} and {@code temp_max};
   *     each a string, decimal, int64 or double. An empty number is null.
   */
  public static PTransform<PCollection<ResultBag>, PCollection<Row>> asRows(Schema schema) {
    return Steps.emit("UnpackRows", RowCoder.of(schema), new ResultRows(schema));
  }

  @Override
  public PCollection<KV<List<String>, KeyResult>> expand(PCollection<ResultBag> bags) {
    return bags.apply(
        Steps.emit(
            KvCoder.of(ListCoder.of(StringUtf8Coder.of()), SerializableCoder.of(KeyResult.class)),
            UnpackResults::unpack));
  }

  private static void unpackStatistics(ResultBag bag, Consumer<KeyStatistics> out) {
    List<Column> columns = bag.schema().columns();
    Validate.isTrue(
        bag.schema().kind() == ResultSchema.Kind.EXTREMES,
        "withRowOf gives rows, not statistics. Unpack them with perKey() or asRows(schema).");
    bag.forEach((key, cells) -> {
      Map<String, Map<Statistic, BigDecimal>> bySubject = new LinkedHashMap<>();
      for (int cell = 0; cell < cells.size(); cell++) {
        Column.Measure measure = columns.get(cell).measure();
        if (measure != null) {
          bySubject
              .computeIfAbsent(measure.subject(), subject -> new EnumMap<>(Statistic.class))
              .put(
                  measure.statistic(),
                  cells.get(cell).isEmpty() ? null : new BigDecimal(cells.get(cell)));
        }
      }
      bySubject.forEach((subject, numbers) -> out.accept(KeyStatistics.of(key, subject, numbers)));
    });
  }

  private static void unpack(ResultBag bag, Consumer<KV<List<String>, KeyResult>> out) {
    List<Column> columns = bag.schema().columns();
    bag.forEach((key, cells) -> {
      Map<String, String> named = new LinkedHashMap<>();
      for (int cell = 0; cell < columns.size(); cell++) {
        if (!columns.get(cell).isKey()) {
          named.put(columns.get(cell).name(), cells.get(cell));
        }
      }
      out.accept(KV.of(key, new KeyResult(named)));
    });
  }
}
