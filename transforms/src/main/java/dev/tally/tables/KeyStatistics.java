package dev.tally.tables;

import dev.tally.internal.beam.RecordSchemas;
import dev.tally.tables.stats.Statistic;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.apache.beam.sdk.schemas.annotations.DefaultSchema;
import org.jspecify.annotations.Nullable;

/**
 * The statistics of one value column for one key, with a Beam schema. A statistic is null if it was
 * not asked for, or if the key has too few numbers for it.
 *
 * @param key the key's cells
 * @param valueColumn the column's name; empty where value columns are pooled
 */
@DefaultSchema(RecordSchemas.class)
public record KeyStatistics(
    List<String> key,
    String valueColumn,
    @Nullable BigDecimal min,
    @Nullable BigDecimal max,
    @Nullable Long count,
    @Nullable BigDecimal sum,
    @Nullable BigDecimal mean,
    @Nullable BigDecimal stddev)
    implements Serializable {
  public KeyStatistics {
    key = List.copyOf(key);
  }

  static KeyStatistics of(List<String> key, String column, Map<Statistic, BigDecimal> numbers) {
    BigDecimal count = numbers.get(Statistic.COUNT);
    return new KeyStatistics(
        key,
        column,
        numbers.get(Statistic.MIN),
        numbers.get(Statistic.MAX),
        count == null ? null : count.longValueExact(),
        numbers.get(Statistic.SUM),
        numbers.get(Statistic.MEAN),
        numbers.get(Statistic.STDDEV));
  }
}
