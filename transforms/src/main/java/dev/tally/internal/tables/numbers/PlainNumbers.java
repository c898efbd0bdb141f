package dev.tally.internal.tables.numbers;

import static dev.tally.internal.tables.numbers.DigitGroups.CHARACTERS;
import static dev.tally.internal.tables.numbers.ShortDecimal.MOST_DIGITS;
import static dev.tally.internal.tables.numbers.ShortDecimal.NONE;

import dev.tally.internal.bytes.Swar;
import dev.tally.internal.rows.Cells;
import java.util.Arrays;

/**
 * Reads the numbers that most cells hold, a batch at a time: digits, with an optional minus sign
 * before them and one mark that is not last. For use by one thread.
 */
public final class PlainNumbers {
  /** In place of a decimal mark: take whole numbers only. Valid text never holds this byte. */
  public static final int NO_MARK = 0;

  /** Room for all digits, and for some zeros before them. */
  private static final int LONGEST = 3 * CHARACTERS;

  private DigitGroups soFar = new DigitGroups(0);
  private DigitGroups earlier = new DigitGroups(0);

  /** Each cell's length without its sign; before that, what {@link #loadLast} gives. */
  private long[] lengths = {};

  /** For each cell: -1 if it has a minus, else 0. */
  private long[] signs = {};

  /** Each number's scale, which is negative for any other cell. */
  private long[] scales = {};

  /**
   * Puts into {@code codes} each cell as a {@link ShortDecimal}, or its {@code NONE}. The array
   * must have 24 bytes before each cell's end.
   *
   * @return the scale if all cells are numbers that have the same one, else -1
   */
  public int read(Cells cells, int mark, long[] codes) {
    int count = cells.count();
    if (lengths.length < count) {
      lengths = new long[2 * count];
      signs = new long[2 * count];
      scales = new long[2 * count];
      soFar = new DigitGroups(2 * count);
      earlier = new DigitGroups(2 * count);
    }
    loadLast(cells, soFar.values, lengths);
    findSigns(lengths, signs, count, cells.gap());
    soFar.read(lengths, 0, count, mark);
    int scale = commonScale(CHARACTERS, count);
    for (int done = CHARACTERS;
        scale < 0 && done < LONGEST && isAnyLonger(lengths, count, done);
        done += CHARACTERS) {
      loadEarlier(cells, done, earlier.values);
      earlier.read(lengths, done, count, mark);
      prepend(done, count);
      scale = commonScale(done + CHARACTERS, count);
    }
    encode(soFar.values, scales, signs, codes, count);
    return scale;
  }

  /** Finds the scales after so many characters, and returns the one that all cells have, or -1. */
  private int commonScale(int done, int count) {
    findScales(soFar.marks, lengths, done, scales, count);
    boolean same = count > 0 && Arrays.equals(scales, 0, count - 1, scales, 1, count);
    return same && scales[0] >= 0 ? (int) scales[0] : -1;
  }

  /** Loads each cell's last eight bytes, and its first byte beside the distance of its edges. */
  private static void loadLast(Cells cells, long[] words, long[] shapes) {
    byte[] bytes = cells.bytes();
    int[] edges = cells.edges();
    for (int cell = 0, at = cells.first(); cell < cells.count(); cell++, at += cells.stride()) {
      int from = edges[at];
      int to = edges[at + 1];
      shapes[cell] = (long) (to - from) << Byte.SIZE | (bytes[from + cells.gap()] & 0xFF);
      words[cell] = Swar.load(bytes, to - CHARACTERS);
    }
  }

  private static void loadEarlier(Cells cells, int skipped, long[] words) {
    for (int cell = 0; cell < cells.count(); cell++) {
      words[cell] = Swar.load(cells.bytes(), cells.end(cell) - skipped - CHARACTERS);
    }
  }

  /** Adds eight earlier characters to each number, of which so many have been read. */
  private void prepend(int done, int count) {
    for (int cell = 0; cell < count; cell++) {
      long fromMark = soFar.marks[cell];
      long other = earlier.marks[cell];
      int digits = fromMark == 0 ? done : done - 1;
      boolean fits = earlier.values[cell] < ShortDecimal.ten(MOST_DIGITS - digits);
      soFar.values[cell] += earlier.values[cell] * ShortDecimal.ten(digits);
      soFar.marks[cell] =
          !fits ? NONE : other == 0 ? fromMark : fromMark == 0 ? other + done : NONE;
    }
  }

  // The rest is plain arithmetic, for the sake of vector instructions as in DigitGroups.

  /** Parts what {@link #loadLast} gave into signs and lengths. */
  private static void findSigns(long[] lengths, long[] signs, int count, long gap) {
    for (int cell = 0; cell < count; cell++) {
      long minus = (((lengths[cell] & 0xFF) ^ '-') - 1) >>> 63;
      lengths[cell] = (lengths[cell] >>> Byte.SIZE) - gap - minus;
      signs[cell] = 0 - minus;
    }
  }

  private static boolean isAnyLonger(long[] lengths, int count, long length) {
    long spare = 0;
    for (int cell = 0; cell < count; cell++) {
      spare |= length - lengths[cell];
    }
    return spare < 0;
  }

  private static void findScales(
      long[] marks, long[] lengths, long done, long[] scales, int count) {
    for (int cell = 0; cell < count; cell++) {
      long fromMark = marks[cell];
      long flaws = fromMark | ((fromMark ^ 1) - 1) | (lengths[cell] - 1) | (done - lengths[cell]);
      scales[cell] = (fromMark - 1 + ((fromMark - 1) >>> 63)) | (flaws & NONE);
    }
  }

  private static void encode(long[] values, long[] scales, long[] signs, long[] codes, int count) {
    for (int cell = 0; cell < count; cell++) {
      long scale = scales[cell];
      long code = ((values[cell] ^ signs[cell]) - signs[cell]) << ShortDecimal.SCALE_BITS | scale;
      codes[cell] = (code & ((scale >>> 63) - 1)) | (scale & NONE);
    }
  }
}
