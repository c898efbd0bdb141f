package dev.tally.internal.tables.maxmin;

import dev.tally.input.Totals;
import dev.tally.internal.rows.Records;
import dev.tally.internal.tables.numbers.CellKind;
import dev.tally.internal.tables.numbers.NumberReader;
import dev.tally.internal.tables.numbers.PlainNumbers;
import dev.tally.internal.tables.numbers.ShortDecimal;
import dev.tally.internal.tables.records.Origin;
import dev.tally.internal.tables.records.Table;
import dev.tally.internal.tables.stats.Lane;
import dev.tally.internal.tables.stats.Summary;
import dev.tally.tables.numbers.DecimalMark;
import dev.tally.tables.stats.Statistic;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Feeds one strand of a piece to the accumulators, and gathers its evidence. */
final class ColumnScan {
  private final Evidence evidence = new Evidence();
  private final Plan plan;
  private final Strand strand;
  private final int column;
  private final PlainCells cells;
  private final NumberReader reader;
  private final boolean withSums;
  private final @Nullable Statistic rowOf;

  ColumnScan(Plan plan, Strand strand, NumberReader reader, PlainNumbers numbers) {
    this.plan = plan;
    this.strand = strand;
    this.column = plan.candidates().get(strand.candidate());
    this.reader = reader;
    this.withSums = plan.request().needsSums();
    this.rowOf = plan.request().rowOf();
    this.cells = new PlainCells(numbers, plan.request().format().decimalMark());
  }

  Evidence evidence() {
    return evidence;
  }

  void begin(Origin origin) {
    if (!plan.request().values().isEmpty()) {
      origin.require(column);
    } else if (origin.position(column) == Table.ABSENT) {
      evidence.noteAbsence(origin.absence(column));
    }
  }

  /** Reads the column's cells in a batch whose rows belong to the keys {@code ids}. */
  void scan(Records records, Origin origin, int[] ids, Accumulators into) {
    int position = origin.position(column);
    if (position == Table.ABSENT || !strand.runsThrough(origin)) {
      return;
    }
    Lane lane = into.lane(strand, CellKind.PLAIN);
    boolean allPlain = cells.read(records, position);
    // Whether a row leads depends on those before it, so then the numbers are added one by one.
    if (rowOf == null) {
      lane.addAll(ids, cells.codes(), records.size());
    }
    int others = allPlain && rowOf == null ? 0 : takeOthers(records, origin, ids, into);
    evidence.count(CellKind.PLAIN, records.size() - others);
  }

  /** Takes the cells that need a closer look, and returns their number. */
  private int takeOthers(Records records, Origin origin, int[] ids, Accumulators into) {
    Lane lane = into.lane(strand, CellKind.PLAIN);
    long[] codes = cells.codes();
    int others = 0;
    for (int row = 0; row < records.size(); row++) {
      if (codes[row] == ShortDecimal.NONE || (rowOf != null && leads(lane, ids[row], codes[row]))) {
        takeOther(records, row, origin, ids[row], into);
        others++;
      } else if (rowOf != null) {
        lane.add(ids[row], codes[row]);
      }
    }
    return others;
  }

  private void takeOther(Records records, int row, Origin origin, int id, Accumulators into) {
    int position = origin.position(column);
    CellKind kind =
        reader.read(records.bytes(), records.start(row, position), records.end(row, position));
    note(kind, records, row, origin);
    if (!kind.hasValue()) {
      return;
    }
    Lane lane = into.lane(strand, kind);
    long code = reader.shortValue();
    boolean isShort = code != ShortDecimal.NONE;
    if (rowOf != null && (!isShort || leads(lane, id, code))) {
      BigDecimal value = isShort ? ShortDecimal.toBigDecimal(code) : reader.value();
      lane.add(
          id, Summary.ofRow(value, rowOf, KeptRow.pack(records, row, origin, plan.names().size())));
    } else if (!isShort) {
      lane.add(id, Summary.of(reader.value(), withSums));
    }
    if (isShort) {
      lane.add(id, code);
    }
  }

  private void note(CellKind kind, Records records, int row, Origin origin) {
    if (kind == CellKind.POINT || kind == CellKind.COMMA) {
      cells.setMark(kind == CellKind.POINT ? DecimalMark.POINT : DecimalMark.COMMA);
    }
    // Between semicolons, 1.234 hides the answer just as 1,234 does anywhere.
    boolean hides = kind == CellKind.UNCLEAR_POINT && strand.semicolons();
    CellKind noted = hides ? CellKind.UNCLEAR_COMMA : kind;
    long seen = evidence.count(noted, 1);
    boolean harmless =
        noted == CellKind.MISSING || noted == CellKind.PLAIN || noted == CellKind.UNCLEAR_POINT;
    if (!harmless && seen <= (noted.hasValue() ? 1 : Totals.PLACES_KEPT)) {
      evidence.places(noted).add(origin.fault(records, row, column, noted));
    }
  }

  /** Whether a number goes beyond the key's extreme so far. A tie leaves the earlier row. */
  private boolean leads(Lane lane, int id, long code) {
    if (lane.min(id) == ShortDecimal.NONE) {
      return true;
    }
    return rowOf == Statistic.MIN
        ? ShortDecimal.compare(code, lane.min(id)) < 0
        : ShortDecimal.compare(code, lane.max(id)) > 0;
  }
}
