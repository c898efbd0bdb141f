package dev.tally.internal.tables.maxmin;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.KeyIds;
import dev.tally.internal.tables.numbers.NumberReader;
import dev.tally.internal.tables.numbers.ShortDecimal;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.internal.tables.stats.Lane;
import dev.tally.internal.tables.stats.Summary;
import dev.tally.tables.maxmin.ResultBag;
import dev.tally.tables.numbers.DecimalMark;
import dev.tally.tables.stats.Statistic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns merged accumulators into the rows of a {@link ResultBag}. */
final class ResultWriter {
  /** The lanes behind one group of statistics: one column's, or all. */
  private static final class Pool {
    private final List<Lane> asRead = new ArrayList<>();
    private final List<Lane> grouped = new ArrayList<>();

    private @Nullable Summary summary(int id) {
      Summary all = null;
      for (Lane lane : grouped) {
        all = Summary.merge(all, lane.summary(id));
      }
      all = all == null ? null : all.timesThousand();
      for (Lane lane : asRead) {
        all = Summary.merge(all, lane.summary(id));
      }
      return all;
    }
  }

  private final Plan plan;
  private final ResultSchema schema;
  private final List<Statistic> statistics;
  private final List<Pool> pools = new ArrayList<>();
  private final Map<Integer, NumberReader> readers = new HashMap<>();
  private final ByteWriter out = new ByteWriter();

  ResultWriter(Plan plan, ResultSchema schema, List<ValueStrand> used) {
    this.plan = plan;
    this.schema = schema;
    this.statistics = plan.request().statistics();
    boolean apart = plan.perColumn() && plan.request().rowOf() == null;
    pools.add(new Pool());
    for (ValueStrand values : used) {
      if (apart && !readers.isEmpty() && !values.strand().semicolons()) {
        pools.add(new Pool());
      }
      pools.get(pools.size() - 1).asRead.addAll(values.asRead());
      pools.get(pools.size() - 1).grouped.addAll(values.grouped());
      DecimalMark given = plan.request().format().decimalMark();
      DecimalMark mark = Objects.requireNonNullElse(given, values.evidence().decimalMark());
      readers.put(values.strand().index(), new NumberReader(mark));
    }
  }

  /** Returns each key, joined, and then the cells of its row; all of them sized. */
  byte[] write(KeyIds keys) {
    Statistic rowOf = plan.request().rowOf();
    keys.forEach((bytes, from, to, number) -> {
      int id = (int) number;
      out.putSized(bytes, from, to);
      if (rowOf != null) {
        writeRow(bytes, from, to, pools.get(0).summary(id), rowOf);
        return;
      }
      for (int key = 0; key < plan.keys().size(); key++) {
        writeKeyCell(bytes, from, to, key);
      }
      for (Pool pool : pools) {
        if (!writeShortExtremes(pool, id)) {
          writeStatistics(pool.summary(id));
        }
      }
    });
    return out.toByteArray();
  }

  private void writeKeyCell(byte[] key, int from, int to, int wanted) {
    int start = from;
    int end = from - 1;
    for (int cell = 0; cell <= wanted; cell++) {
      start = ++end;
      while (end < to && key[end] != 0) {
        end++;
      }
    }
    out.putSized(key, start, end);
  }

  /** Writes the statistics without allocating, if two short numbers are all there is. */
  private boolean writeShortExtremes(Pool pool, int id) {
    boolean flat = pool.grouped.isEmpty();
    long min = ShortDecimal.NONE;
    long max = ShortDecimal.NONE;
    for (int index = 0; index < pool.asRead.size(); index++) {
      Lane lane = pool.asRead.get(index);
      flat &= lane.isFlat(id);
      min = ShortDecimal.lesser(min, lane.min(id));
      max = ShortDecimal.greater(max, lane.max(id));
    }
    if (!flat || min == ShortDecimal.NONE) {
      return false;
    }
    for (int index = 0; index < statistics.size(); index++) {
      int start = out.beginShort();
      ShortDecimal.append(statistics.get(index) == Statistic.MIN ? min : max, out);
      out.endShort(start);
    }
    return true;
  }

  private void writeStatistics(@Nullable Summary summary) {
    for (Statistic statistic : statistics) {
      String none = statistic == Statistic.COUNT ? "0" : "";
      out.putSized(summary == null ? none : summary.text(statistic));
    }
  }

  private void writeRow(byte[] key, int from, int to, @Nullable Summary summary, Statistic rowOf) {
    int width = schema.columns().size();
    // A key without numbers has no row, and zero bytes read as empty cells.
    ByteReader row = summary == null ? new ByteReader(new byte[width]) : summary.row(rowOf);
    boolean semicolons = summary != null && KeptRow.skipToCells(row);
    for (int column = 0; column < width; column++) {
      int start = row.skipSized();
      NumberReader reader =
          readers.get(new Strand(plan.candidates().indexOf(column), semicolons).index());
      if (schema.columns().get(column).isKey()) {
        writeKeyCell(key, from, to, plan.keys().indexOf(column));
      } else if (reader == null) {
        out.putSized(row.array(), start, row.position());
      } else {
        boolean hasValue = reader.read(row.array(), start, row.position()).hasValue();
        out.putSized(hasValue ? reader.value().toPlainString() : "");
      }
    }
  }
}
