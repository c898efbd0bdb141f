package dev.tally.tables.numbers;

import static dev.tally.tables.numbers.DigitGroups.CHARACTERS;
import static dev.tally.tables.numbers.ShortDecimal.MOST_DIGITS;
import static dev.tally.tables.numbers.ShortDecimal.NONE;

/**
 * Reads the numbers that most cells hold, a batch at a time: digits, with an optional minus sign
 * before them and one mark that is not last. For use by one thread.
 */
public final class PlainNumbers {
  /** In place of a decimal mark: take whole numbers only. Valid text never holds this byte. */
  public static final int NO_MARK = 0;

  /** Room for all digits, and for some zeros before them. */
  private static final int LONGEST = 3 * CHARACTERS;

  private DigitGroups groups = new DigitGroups(0);

  /** For each cell: twice its length without the sign, plus one for a minus. */
  private int[] shapes = {};

  /**
   * Puts into {@code codes} each cell as a {@link ShortDecimal}, or its {@code NONE}. The first
   * cell's start and end are at {@code bounds[first]}, and each next cell's are {@code stride}
   * further on. Nine bytes from a cell's start on must be inside the array.
   */
  public void read(
      byte[] bytes, int[] bounds, int first, int stride, int count, int mark, long[] codes) {
    if (shapes.length < count) {
      shapes = new int[2 * count];
      groups = new DigitGroups(2 * count * LONGEST / CHARACTERS);
    }
    groups.read(cut(bytes, bounds, first, stride, count), mark);
    join(count, codes);
  }

  /** Gives each cell the group of its own index, and further ones behind those of all cells. */
  private int cut(byte[] bytes, int[] bounds, int first, int stride, int count) {
    DigitGroups cut = groups;
    int[] cellShapes = shapes;
    int further = count;
    for (int cell = 0, at = first; cell < count; cell++, at += stride) {
      int minus = (((bytes[bounds[at]] & 0xFF) ^ '-') - 1) >>> 31;
      int start = bounds[at] + minus;
      int length = bounds[at + 1] - start;
      cellShapes[cell] = 2 * length + minus;
      cut.set(cell, bytes, start, length);
      if (length > CHARACTERS && length <= LONGEST) {
        for (int next = start + leadingLength(length); next < start + length; next += CHARACTERS) {
          cut.set(further++, bytes, next, CHARACTERS);
        }
      }
    }
    return further;
  }

  private void join(int count, long[] codes) {
    DigitGroups read = groups;
    int[] cellShapes = shapes;
    int further = count;
    for (int cell = 0; cell < count; cell++) {
      int length = cellShapes[cell] >> 1;
      long digits = read.value(cell);
      long fromMark = read.fromMark(cell);
      if (length > CHARACTERS && length <= LONGEST) {
        for (int left = length; left > CHARACTERS; left -= CHARACTERS) {
          long next = read.fromMark(further);
          int added = next == 0 ? CHARACTERS : CHARACTERS - 1;
          boolean fits = digits < ShortDecimal.ten(MOST_DIGITS - added);
          digits = digits * ShortDecimal.ten(added) + read.value(further++);
          fromMark = !fits ? NONE : fromMark == 0 ? next : next == 0 ? fromMark + CHARACTERS : NONE;
        }
      } else if (length < 1 || length > CHARACTERS) {
        fromMark = NONE;
      }
      long sign = -(cellShapes[cell] & 1);
      codes[cell] =
          fromMark < 0 || fromMark == 1
              ? NONE
              : ShortDecimal.of((digits ^ sign) - sign, (int) Math.max(0, fromMark - 1));
    }
  }

  private static int leadingLength(int length) {
    return ((length - 1) & (CHARACTERS - 1)) + 1;
  }
}
