package dev.tally.internal.tables.maxmin;

import static dev.tally.internal.tables.numbers.CellKind.COMMA;
import static dev.tally.internal.tables.numbers.CellKind.POINT;
import static dev.tally.internal.tables.numbers.CellKind.TEXT;
import static dev.tally.internal.tables.numbers.CellKind.TOO_LONG;
import static dev.tally.internal.tables.numbers.CellKind.UNCLEAR_COMMA;
import static dev.tally.internal.tables.numbers.CellKind.WRONG_MARK;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.errors.Wording;
import dev.tally.internal.tables.numbers.CellKind;
import dev.tally.internal.tables.records.Balance;
import dev.tally.internal.tables.records.Fault;
import dev.tally.internal.tables.records.Faults;
import dev.tally.tables.numbers.DecimalMark;
import java.io.IOException;
import java.io.Serializable;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How many cells of each kind a {@link Strand} has, and where the first ones stand. Only the sum
 * over the whole input says whether the column is text, and which mark is decimal.
 */
@SuppressWarnings("EnumOrdinal")
final class Evidence implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final List<CellKind> BAD_KINDS = List.of(TEXT, TOO_LONG, WRONG_MARK);

  private final long[] counts = new long[CellKind.values().length];
  private final Map<CellKind, Faults> places = new EnumMap<>(CellKind.class);
  private @Nullable Fault absence;

  /** Counts cells, and returns how many of the kind there are now. */
  long count(CellKind kind, long cells) {
    counts[kind.ordinal()] += cells;
    return counts[kind.ordinal()];
  }

  long count(CellKind kind) {
    return counts[kind.ordinal()];
  }

  Faults places(CellKind kind) {
    return places.computeIfAbsent(kind, unseen -> new Faults());
  }

  /** Notes a document whose header lacks the column. */
  void noteAbsence(@Nullable Fault fault) {
    if (absence == null || (fault != null && fault.compareTo(absence) < 0)) {
      absence = fault;
    }
  }

  void addPlaces(Evidence other) {
    other.places.forEach((kind, faults) -> places(kind).addAll(faults));
    noteAbsence(other.absence);
  }

  /** Writes enough to decide by, though not to explain an error. */
  void writeCounts(ByteWriter out) {
    for (long count : counts) {
      out.putVarLong(count);
    }
  }

  void addCounts(ByteReader in) {
    for (int kind = 0; kind < counts.length; kind++) {
      counts[kind] += in.varLong();
    }
  }

  Balance balance() {
    long numbers = 0;
    for (CellKind kind : CellKind.values()) {
      numbers += kind.isNumber() ? count(kind) : 0;
    }
    return new Balance(numbers, count(TEXT));
  }

  long usableCells() {
    return Stream.of(CellKind.values()).filter(CellKind::hasValue).mapToLong(this::count).sum();
  }

  DecimalMark decimalMark() {
    return count(COMMA) > 0 ? DecimalMark.COMMA : DecimalMark.POINT;
  }

  /** Adds the places of the cells that have no place among numbers, and returns their count. */
  long collectBadCells(Faults faults) {
    long bad = 0;
    for (CellKind kind : BAD_KINDS) {
      faults.addAll(places(kind));
      bad += count(kind);
    }
    return bad;
  }

  /** Throws if the column, taken as numbers, cannot be read as a whole. */
  void checkReadable(Balance wholeColumn) throws IOException {
    if (absence != null && wholeColumn.numbers() > 0) {
      throw absence.toException();
    }
    if (count(POINT) > 0 && count(COMMA) > 0) {
      List<Fault> both = Stream.of(places(POINT).first(), places(COMMA).first()).sorted().toList();
      throw both.get(1)
          .locate()
          .toException("Unlike " + Wording.draftOf(both.get(0).toException()));
    }
    if (count(POINT) + count(COMMA) == 0 && count(UNCLEAR_COMMA) > 0) {
      throw places(UNCLEAR_COMMA).first().toException();
    }
  }
}
