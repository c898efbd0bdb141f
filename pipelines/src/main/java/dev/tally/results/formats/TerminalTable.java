package dev.tally.results.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.tables.schema.Column;
import dev.tally.results.ControlCharacters;
import dev.tally.results.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Aligned columns for people to read: text to the left, numbers to the right. Rows are measured a
 * page at a time, so in a long result a column may widen but memory stays flat.
 */
final class TerminalTable implements RowWriter {
  private static final int PAGE_ROWS = 20_000;
  private static final int PAGE_CHARACTERS = 1 << 22;
  private static final String GAP = "  ";

  /** A longer cell sticks out, rather than push every other row off the screen. */
  private static final int WIDEST_ALIGNED = 60;

  private final List<Column> columns;
  private final OutputStream out;
  private final int[] widths;
  private final List<String[]> page = new ArrayList<>();
  private long characters;
  private boolean ruleIsDue;

  TerminalTable(List<Column> columns, boolean header, OutputStream out) {
    this.columns = columns;
    this.out = out;
    widths = new int[columns.size()];
    ruleIsDue = header;
    if (header) {
      hold(OutputFormat.headerOf(columns));
    }
  }

  @Override
  public void write(Row row) throws IOException {
    hold(row);
    if (page.size() >= PAGE_ROWS || characters >= PAGE_CHARACTERS) {
      printPage();
    }
  }

  @Override
  public void finish() throws IOException {
    printPage();
  }

  private void hold(Row row) {
    String[] cells = new String[widths.length];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = ControlCharacters.escape(row.text(cell));
      characters += cells[cell].length();
      int width = TerminalText.width(cells[cell]);
      if (width <= WIDEST_ALIGNED) {
        widths[cell] = Math.max(widths[cell], width);
      }
    }
    page.add(cells);
  }

  private void printPage() throws IOException {
    if (ruleIsDue) {
      page.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toArray(String[]::new));
      ruleIsDue = false;
    }
    StringBuilder text = new StringBuilder();
    for (String[] cells : page) {
      appendLine(cells, text);
    }
    out.write(text.toString().getBytes(UTF_8));
    page.clear();
    characters = 0;
  }

  private void appendLine(String[] cells, StringBuilder text) {
    int end = text.length();
    for (int cell = 0; cell < cells.length; cell++) {
      String padding = " ".repeat(Math.max(0, widths[cell] - TerminalText.width(cells[cell])));
      boolean right = columns.get(cell).isNumber();
      text.append(right ? padding : "").append(cells[cell]);
      end = cells[cell].isEmpty() ? end : text.length();
      text.append(right ? "" : padding).append(GAP);
    }
    text.setLength(end);
    text.append('\n');
  }
}
