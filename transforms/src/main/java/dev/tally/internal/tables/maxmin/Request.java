package dev.tally.internal.tables.maxmin;

import dev.tally.internal.tables.records.RowSource;
import dev.tally.tables.records.TableFormat;
import dev.tally.tables.stats.Statistic;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is asked of a table, before any of it has been read.
 *
 * @param keys the key columns, by name or number
 * @param values the value columns; empty for every other column that is not text
 * @param otherNames further names by which a header is known
 * @param perColumn whether value columns stay apart; null for only where there is a header
 * @param rowOf the extreme whose whole row is wanted in place of statistics
 */
public record Request(
    TableFormat format,
    List<String> keys,
    List<String> values,
    List<String> otherNames,
    @Nullable Boolean perColumn,
    List<Statistic> statistics,
    @Nullable Statistic rowOf)
    implements Serializable {

  /** Returns a source that knows the names in use, and so can tell a header. */
  public RowSource newSource() {
    List<String> selectors = new ArrayList<>(keys);
    selectors.addAll(values);
    selectors.addAll(otherNames);
    return RowSource.ofNumbers(format, selectors, keys, values.isEmpty());
  }

  boolean needsSums() {
    return rowOf == null && !List.of(Statistic.MIN, Statistic.MAX).containsAll(statistics);
  }
}
