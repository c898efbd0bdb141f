package dev.tally.internal.tables.numbers;

import static dev.tally.internal.bytes.Swar.HIGH_BITS;
import static dev.tally.internal.bytes.Swar.LOW_BITS;

/**
 * Reads many groups of up to eight characters, each all digits but for one decimal mark.
 *
 * <p>Each step is a short loop of plain arithmetic over all groups, which the JIT compiles to
 * vector instructions. It does not do so for one long loop.
 */
final class DigitGroups {
  static final int CHARACTERS = Long.BYTES;

  private static final long FLAW = Long.MIN_VALUE;

  /** For each byte of a group, 128 less its distance from the end. */
  private static final long REACH = 0x7F7E7D7C7B7A7978L;

  /** First the characters, then a digit in each byte, and in the end their number. */
  final long[] values;

  /**
   * First a one in the mark's byte, and in the end the count of characters from there on: 0 without
   * a mark, and negative for other text.
   */
  final long[] marks;

  DigitGroups(int capacity) {
    values = new long[capacity];
    marks = new long[capacity];
  }

  /**
   * Reads the characters that were put into {@link #values}: of each cell, the eight before its
   * last {@code skipped} ones. What lies more than its length before a cell's end is taken for
   * zeros.
   */
  void read(long[] lengths, int skipped, int count, int mark) {
    keepCells(values, lengths, count, REACH - LOW_BITS * skipped);
    findMarks(values, marks, count, LOW_BITS * (mark ^ '0'));
    closeGaps(values, marks, count);
    joinDigits(values, count);
    joinHalves(values, count);
    countFromMarks(marks, count);
  }

  /** A byte is in its cell if the length, plus that byte of {@code reach}, has the high bit. */
  private static void keepCells(long[] words, long[] lengths, int count, long reach) {
    for (int at = 0; at < count; at++) {
      long twice = lengths[at] | lengths[at] << 32;
      long fourTimes = twice | twice << 16;
      long inside = ((fourTimes | fourTimes << 8) + reach) & HIGH_BITS;
      words[at] = (words[at] ^ (LOW_BITS * '0')) & ((inside << 1) - (inside >>> 7));
    }
  }

  private static void findMarks(long[] digits, long[] marks, int count, long allMarks) {
    for (int at = 0; at < count; at++) {
      long word = digits[at];
      long others = ((word + LOW_BITS * (128 - 10)) | word) & HIGH_BITS;
      long ones = others >>> 7;
      long bytes = (others << 1) - ones;
      long flaws = ((word ^ allMarks) & bytes) | (ones & (ones - 1));
      digits[at] = word ^ (word & bytes);
      marks[at] = ones | ((flaws | (flaws + Long.MAX_VALUE)) & FLAW);
    }
  }

  /** Moves the digits before the mark into its place. */
  private static void closeGaps(long[] digits, long[] marks, int count) {
    for (int at = 0; at < count; at++) {
      long below = marks[at] - 1;
      long whole = digits[at] & (below + (below >>> 63));
      digits[at] = (digits[at] ^ whole) | (whole << Byte.SIZE);
    }
  }

  /**
   * Joins eight digits: into pairs, then fours. Vectors of longs shift faster than they multiply.
   */
  private static void joinDigits(long[] digits, int count) {
    for (int at = 0; at < count; at++) {
      long ones = digits[at];
      long pairs = ((ones << 3) + (ones << 1) + (ones >>> 8)) & 0x00FF00FF00FF00FFL;
      long fours = (pairs << 6) + (pairs << 5) + (pairs << 2) + (pairs >>> 16);
      digits[at] = fours & 0x0000FFFF0000FFFFL;
    }
  }

  private static void joinHalves(long[] digits, int count) {
    for (int at = 0; at < count; at++) {
      digits[at] = (digits[at] * (1 + (10_000L << 32))) >>> 32;
    }
  }

  private static void countFromMarks(long[] marks, int count) {
    for (int at = 0; at < count; at++) {
      long mark = marks[at];
      long ones = ((mark - 1) ^ -1L) & LOW_BITS;
      long twos = ones + (ones >>> 32);
      long fours = twos + (twos >>> 16);
      marks[at] = ((fours + (fours >>> 8)) & 0xFF) | (mark & FLAW);
    }
  }
}
