package dev.tally.results.formats;

import dev.tally.input.BadInputException;
import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** An Excel workbook, with as many sheets as the rows need. */
final class WorkbookRows implements RowWriter {
  private static final int CELL_CHARACTERS = 32_767;
  private static final int CELL_DIGITS = 15;
  private static final int LARGEST_EXPONENT = 300;
  private static final int ROWS_HELD = 4096;

  /** What XML cannot carry, and text that Excel would take for its escape of that. */
  private static final Pattern TO_ESCAPE =
      Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4})");

  private final List<Column> columns;
  private final boolean header;
  private final int rowsPerSheet;
  private final Workbook workbook;
  private Worksheet sheet;
  private int sheets;
  private int nextRow;
  private long rowsTaken;

  WorkbookRows(List<Column> columns, boolean header, OutputStream out) {
    this(columns, header, out, Worksheet.MAX_ROWS);
  }

  WorkbookRows(List<Column> columns, boolean header, OutputStream out, int rowsPerSheet) {
    if (columns.size() > Worksheet.MAX_COLS) {
      throw tooLarge("The result has " + columns.size() + " columns", Worksheet.MAX_COLS);
    }
    this.columns = columns;
    this.header = header;
    this.rowsPerSheet = rowsPerSheet;
    workbook = new Workbook(CloseShieldOutputStream.wrap(out), "Tally", null);
    workbook.setCompressionLevel(Deflater.BEST_SPEED);
    sheet = startSheet();
  }

  @Override
  public void write(Row row) throws IOException {
    if (nextRow == rowsPerSheet) {
      sheet.finish();
      sheet = startSheet();
    }
    rowsTaken++;
    for (int cell = 0; cell < columns.size(); cell++) {
      if (!row.isEmpty(cell)) {
        putCell(row, cell);
      }
    }
    if (++nextRow % ROWS_HELD == 0) {
      sheet.flush();
    }
  }

  @Override
  public void finish() throws IOException {
    workbook.finish();
  }

  private Worksheet startSheet() {
    Worksheet next = workbook.newWorksheet(++sheets == 1 ? "result" : "result " + sheets);
    for (int cell = 0; cell < columns.size(); cell++) {
      Column column = columns.get(cell);
      int width = Math.max(column.isNumber() ? 14 : 24, column.name().length() + 2);
      next.width(cell, Math.min(width, 60));
    }
    nextRow = 0;
    if (header) {
      for (int cell = 0; cell < columns.size(); cell++) {
        putText(next, cell, columns.get(cell).name());
        next.style(0, cell).bold().set();
      }
      next.freezePane(0, ++nextRow);
    }
    return next;
  }

  private void putCell(Row row, int cell) {
    Column column = columns.get(cell);
    String text = row.text(cell);
    if (column.type() == Column.Type.BOOLEAN) {
      sheet.value(nextRow, cell, Boolean.valueOf(text));
      return;
    }
    if (SheetCells.isNumber(column, row, cell)) {
      BigDecimal number = new BigDecimal(text);
      if (text.length() <= CELL_DIGITS || fitsCell(number, column)) {
        sheet.value(nextRow, cell, number);
        return;
      }
    }
    putText(sheet, cell, text);
  }

  private static boolean fitsCell(BigDecimal number, Column column) {
    return Math.abs(number.precision() - number.scale()) <= LARGEST_EXPONENT
        && (column.type() == Column.Type.FLOAT
            || number.stripTrailingZeros().precision() <= CELL_DIGITS);
  }

  /** Text is written in its cell, since a table of shared strings would stay in memory. */
  private void putText(Worksheet target, int cell, String text) {
    if (text.length() > CELL_CHARACTERS) {
      throw tooLarge(
          "Row %s of the result has a cell of %s characters in column %s"
              .formatted(rowsTaken, text.length(), cell + 1),
          CELL_CHARACTERS);
    }
    String escaped =
        TO_ESCAPE.matcher(text).replaceAll(m -> "_x%04X_".formatted((int) m.group().charAt(0)));
    if (escaped.strip().length() == escaped.length()) {
      target.inlineString(nextRow, cell, escaped);
    } else {
      // Only rich text is marked to keep the white space at its ends.
      target.inlineString(nextRow, cell, RichText.builder().run(escaped).end().build());
    }
  }

  private static BadInputException tooLarge(String fault, int limit) {
    return new BadInputException(
        fault + ", and Excel allows " + limit + ". Use --format=csv, tsv or json.");
  }
}
