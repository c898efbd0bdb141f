package dev.tally.results.formats;

import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Row;
import java.util.regex.Pattern;

/** How a spreadsheet should hold a cell. */
final class SheetCells {
  private static final Pattern PLAIN_DECIMAL =
      Pattern.compile("-?(0|[1-9][0-9]{0,999})(\\.[0-9]{1,1000})?");

  private SheetCells() {}

  /** Tells whether it is a number. 007 is not one. */
  static boolean isNumber(Column column, Row row, int cell) {
    return column.type() == Column.Type.COPIED
        ? PLAIN_DECIMAL.matcher(row.text(cell)).matches()
        : column.isNumber() && row.endsInDigit(cell);
  }
}
