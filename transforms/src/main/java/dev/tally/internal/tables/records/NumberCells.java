package dev.tally.internal.tables.records;

import dev.tally.internal.rows.Records;
import dev.tally.internal.tables.numbers.CellKind;
import dev.tally.internal.tables.numbers.NumberReader;
import dev.tally.tables.numbers.DecimalMark;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one column of one document as numbers, for a job that streams and so cannot wait for the
 * whole column: where no decimal mark is given, the document's first rows show it. What is presumed
 * where they do not is noted, to be checked at the end.
 */
public final class NumberCells {
  private static final Pattern PLAIN = Pattern.compile("[-+]?[0-9]{1,99}(\\.[0-9]{1,99})?");

  private final NumberReader reader;
  private final @Nullable NumberReader shown;
  private final Origin origin;
  private final int column;
  private final int position;
  private final Presumptions presumptions;
  private final Set<CellKind> unnoted = EnumSet.noneOf(CellKind.class);
  private final CellKind opposite;
  private CellKind kind = CellKind.MISSING;

  public NumberCells(
      Origin origin, int column, @Nullable DecimalMark given, Presumptions presumptions) {
    this.column = column;
    this.presumptions = presumptions;
    this.origin = origin;
    this.position = origin.require(column);
    this.reader = new NumberReader(given);
    Set<CellKind> first = origin.firstKinds(column);
    boolean point = first.contains(CellKind.POINT);
    boolean comma = first.contains(CellKind.COMMA);
    this.shown =
        point || comma ? new NumberReader(point ? DecimalMark.POINT : DecimalMark.COMMA) : null;
    this.opposite = point ? CellKind.COMMA : CellKind.POINT;
    if (shown == null && !origin.hasSemicolons()) {
      Collections.addAll(unnoted, CellKind.UNCLEAR_POINT, CellKind.COMMA);
    }
  }

  /** Returns a cell with a decimal point, empty if it is missing, or null if it is unreadable. */
  public @Nullable String read(Records records, int row) {
    int from = records.start(row, position);
    int to = records.end(row, position);
    kind = reader.read(records.bytes(), from, to);
    if (!kind.hasValue()) {
      return kind == CellKind.MISSING ? "" : null;
    }
    if (unnoted.remove(kind)) {
      presumptions.note(column, kind, origin.fault(records, row, column, kind));
    }
    boolean unclear = kind == CellKind.UNCLEAR_POINT || kind == CellKind.UNCLEAR_COMMA;
    if (shown != null && unclear) {
      shown.read(records.bytes(), from, to);
      return written(shown, records.text(row, position));
    }
    boolean presumed = kind == CellKind.UNCLEAR_POINT && !origin.hasSemicolons();
    boolean readable = unclear ? presumed : shown == null || kind != opposite;
    return readable ? written(reader, records.text(row, position)) : null;
  }

  /** Returns the kind of the cell that was read last. */
  public CellKind kind() {
    return kind;
  }

  /** A cell that already has the right form stays as it is, zeros and all. */
  private static String written(NumberReader value, String cell) {
    BigDecimal number = value.value();
    boolean right = PLAIN.matcher(cell).matches() && new BigDecimal(cell).compareTo(number) == 0;
    return right ? cell : number.toPlainString();
  }
}
