package dev.tally.internal.tables.records;

import dev.tally.input.BadInputException;
import dev.tally.internal.rows.RowReader;
import dev.tally.internal.rows.RowReader.Flaw;
import dev.tally.internal.tables.numbers.CellKind;
import dev.tally.internal.tables.numbers.NumberReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A document's first rows, less the blank ones, as one separator would cut them.
 *
 * @param end the offset after the last of them
 * @param endsTooLong whether the last of them is past the row limit
 */
public record Sample(byte separator, List<SampleRow> rows, long end, boolean endsTooLong) {
  private static final int ROWS = 100;
  private static final int FEWEST_ROWS = 3;
  private static final int BYTES = 1 << 20;
  private static final int CELL_CHARS = 1 << 12;

  public static Sample of(byte[] text, byte separator) throws IOException {
    return of(new ByteArrayInputStream(text), separator, Long.MAX_VALUE);
  }

  /** Reads the first rows. Invalid text is no error once there are more than {@code needed}. */
  public static Sample of(InputStream text, byte separator, long needed) throws IOException {
    RowReader reader = new RowReader(text, separator);
    NumberReader numbers = new NumberReader(null);
    List<SampleRow> rows = new ArrayList<>();
    int blankAbove = 0;
    long bytes = 0;
    while (rows.size() < (bytes < BYTES ? ROWS : FEWEST_ROWS)
        && reader.flaw() != Flaw.TOO_LONG
        && next(reader, rows.size() > needed)) {
      if (!reader.isBlank()) {
        List<String> cells = new ArrayList<>();
        List<CellKind> kinds = new ArrayList<>();
        for (String cell : reader.flaw() == Flaw.NONE ? reader.cells() : List.<String>of()) {
          // Text that was peeked at still holds the invalid bytes that a reader may pass over.
          String start = cell.substring(0, Math.min(cell.length(), CELL_CHARS));
          String valid = start.replace("\uFFFD", "").replace("\0", "");
          cells.add(valid);
          kinds.add(numbers.read(valid));
        }
        rows.add(
            new SampleRow(reader.start(), new JoinedCells(cells), List.copyOf(kinds), blankAbove));
        bytes += reader.end() - reader.start();
      }
      blankAbove = reader.isBlank() ? reader.cellCount() : 0;
      reader.skipEmptyLines();
    }
    return new Sample(separator, rows, reader.end(), reader.flaw() == Flaw.TOO_LONG);
  }

  private static boolean next(RowReader reader, boolean hasEnough) throws IOException {
    try {
      return reader.next();
    } catch (BadInputException invalid) {
      if (hasEnough) {
        return false;
      }
      throw invalid;
    }
  }

  /** Returns the commonest width among rows of at least so many cells; the earliest on a tie. */
  int commonWidth(int atLeast) {
    Map<Integer, Integer> counts = new HashMap<>();
    for (SampleRow row : rows) {
      counts.put(row.width(), counts.getOrDefault(row.width(), 0) + 1);
    }
    int best = atLeast;
    int most = 0;
    for (SampleRow row : rows) {
      int count = counts.getOrDefault(row.width(), 0);
      if (row.width() >= atLeast && count > most) {
        best = row.width();
        most = count;
      }
    }
    return best;
  }

  /** Returns the index of the first row of this width, or the number of rows. */
  int firstOfWidth(int width) {
    int index = 0;
    while (index < rows.size() && rows.get(index).width() != width) {
      index++;
    }
    return index;
  }

  /** Returns the rows of this width, from an index on. */
  List<SampleRow> rowsOfWidth(int width, int from) {
    List<SampleRow> matching = new ArrayList<>();
    for (SampleRow row : rows.subList(from, rows.size())) {
      if (row.width() == width) {
        matching.add(row);
      }
    }
    return matching;
  }

  /** Whether most rows, from the first of them on, have the same number of cells, two or more. */
  boolean isTable() {
    return misfits() < rowsOfWidth(commonWidth(2), 0).size();
  }

  /** Returns how many rows break the common width once it has appeared. */
  int misfits() {
    int width = commonWidth(2);
    return rows.size() - firstOfWidth(width) - rowsOfWidth(width, 0).size();
  }

  /** Returns the width that the table has by the look of its rows. */
  int width() {
    return commonWidth(isTable() ? 2 : 1);
  }

  /** Returns the columns that are mostly numbers below a row, in the rows of its width. */
  List<Integer> numberColumnsBelow(int index) {
    int width = rows.get(index).width();
    List<SampleRow> below = rowsOfWidth(width, index + 1);
    List<Integer> columns = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      Balance cells = Balance.of(below, column);
      if (cells.numbers() > 0 && !cells.isText()) {
        columns.add(column);
      }
    }
    return columns;
  }

  /** Returns where the row at an index starts, or where the sample ends. */
  long startOf(int index) {
    return index < rows.size() ? rows.get(index).start() : end;
  }
}
