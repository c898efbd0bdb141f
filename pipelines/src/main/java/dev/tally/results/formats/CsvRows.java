package dev.tally.results.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.lang.UCharacter;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** CSV for spreadsheets: text is never taken for a formula, and Excel reads it as UTF-8. */
final class CsvRows implements RowWriter {
  /** With their full-width forms, which spreadsheets for East Asia accept. */
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  private final List<Column> columns;
  private final String[] cells;
  private final boolean[] quoted;
  private final CsvWriter csv;

  CsvRows(List<Column> columns, boolean header, OutputStream out) throws IOException {
    this.columns = columns;
    cells = new String[columns.size()];
    quoted = new boolean[cells.length];
    out.write("\uFEFF".getBytes(UTF_8));
    csv = CsvWriter.builder().quoteStrategy(new Quotes()).bufferSize(1 << 16).build(out);
    if (header) {
      for (int cell = 0; cell < cells.length; cell++) {
        setText(cell, columns.get(cell).name());
      }
      writeCells();
    }
  }

  @Override
  public void write(Row row) throws IOException {
    for (int cell = 0; cell < cells.length; cell++) {
      Column column = columns.get(cell);
      if (column.isText() && !SheetCells.isNumber(column, row, cell)) {
        setText(cell, row.text(cell));
      } else {
        cells[cell] = row.text(cell);
        quoted[cell] = false;
      }
    }
    writeCells();
  }

  @Override
  public void finish() throws IOException {
    csv.flush();
  }

  private void setText(int cell, String text) {
    cells[cell] = couldBeFormula(text) ? "'" + text : text;
    quoted[cell] = !isPlainlyText(text);
  }

  private void writeCells() throws IOException {
    try {
      csv.writeRecord(cells);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** Spreadsheets may trim a cell before they look for a formula. */
  private static boolean couldBeFormula(String text) {
    String trimmed = text.stripLeading();
    return text.startsWith("\t")
        || text.startsWith("\r")
        || (!trimmed.isEmpty() && FORMULA_STARTS.indexOf(trimmed.charAt(0)) >= 0);
  }

  /** Quotes are the only way CSV has to say that 007 or true is text. */
  private static boolean isPlainlyText(String text) {
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      // ASCII is the same in every Unicode version, and needs no tables loaded.
      boolean isLetter = next < 0x80 ? Character.isLetter(next) : UCharacter.isLetter(next);
      boolean isDigit = next < 0x80 ? Character.isDigit(next) : UCharacter.isDigit(next);
      if (!isLetter && next != '_' && (at == 0 || !isDigit)) {
        return false;
      }
    }
    return !text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false");
  }

  private final class Quotes implements QuoteStrategy {
    /** A row of one empty cell would otherwise be a blank line, which readers skip. */
    @Override
    public boolean quoteEmpty(int line, int cell) {
      return cells.length == 1;
    }

    @Override
    public boolean quoteValue(int line, int cell, String value) {
      return quoted[cell];
    }
  }
}
