package dev.tally.internal.tables.maxmin;

import static dev.tally.internal.tables.numbers.ShortDecimal.NONE;

import dev.tally.internal.rows.Records;
import dev.tally.internal.tables.numbers.PlainNumbers;
import dev.tally.internal.tables.numbers.ShortDecimal;
import dev.tally.tables.numbers.DecimalMark;
import org.jspecify.annotations.Nullable;

/**
 * The plain numbers of one column, a batch at a time. Short ones are padded to the column's usual
 * scale, because numbers of one scale are the quickest to compare and to add.
 */
final class PlainCells {
  private final PlainNumbers numbers;
  private long[] codes = {};
  private int scale;

  /**
   * The decimal mark that was given, or that this piece has shown. Should another piece show the
   * other one the job fails, so it is safe to read unclear numbers by it.
   */
  private int mark;

  PlainCells(PlainNumbers numbers, @Nullable DecimalMark given) {
    this.numbers = numbers;
    mark = given == null ? PlainNumbers.NO_MARK : given.symbol();
  }

  void setMark(DecimalMark shown) {
    mark = shown.symbol();
  }

  /** Returns a code for each row of the last batch, and {@code NONE} for its other cells. */
  long[] codes() {
    return codes;
  }

  /** Reads a batch, and returns whether all its cells are plain numbers. */
  boolean read(Records records, int position) {
    int rows = records.size();
    codes = codes.length < rows ? new long[2 * rows] : codes;
    return numbers.read(records.cells(position), mark, codes) == scale || pad(rows);
  }

  private boolean pad(int rows) {
    boolean allPlain = true;
    for (int row = 0; row < rows; row++) {
      int own = ShortDecimal.scale(codes[row]);
      if (own > scale && own <= ShortDecimal.MOST_PADDING) {
        scale = own;
      }
      allPlain &= codes[row] != NONE;
      codes[row] = ShortDecimal.padded(codes[row], scale);
    }
    return allPlain;
  }
}
