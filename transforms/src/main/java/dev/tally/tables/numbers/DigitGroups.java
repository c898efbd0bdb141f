package dev.tally.tables.numbers;

import static dev.tally.bytes.Swar.HIGH_BITS;
import static dev.tally.bytes.Swar.LOW_BITS;

import dev.tally.bytes.Swar;

/**
 * Reads many groups of up to eight characters, each all digits but for one decimal mark.
 *
 * <p>Each step is a short loop of plain arithmetic over all groups, which the JIT compiles to
 * vector instructions. It does not do so for one long loop.
 */
final class DigitGroups {
  static final int CHARACTERS = Long.BYTES;

  private static final long FLAW = Long.MIN_VALUE;

  /** First a digit in each byte, then the values of two halves. */
  private final long[] values;

  /**
   * First a one in the mark's byte, then the count of characters from there on. Negative: a flaw.
   */
  private final long[] marks;

  DigitGroups(int capacity) {
    values = new long[capacity];
    marks = new long[capacity];
  }

  /**
   * Takes the first one to eight of so many characters, leaving a multiple of eight: the shift
   * wraps around. Eight bytes from {@code from} on must be inside the array.
   */
  void set(int group, byte[] bytes, int from, int length) {
    values[group] = (Swar.load(bytes, from) ^ (LOW_BITS * '0')) << (-Byte.SIZE * length);
  }

  /** Reads the first groups that were set. */
  void read(int count, int mark) {
    findMarks(values, marks, count, LOW_BITS * (mark ^ '0'));
    closeGaps(values, marks, count);
    joinDigits(values, count);
    countFromMarks(marks, count);
  }

  long value(int group) {
    return (values[group] * (1 + (10_000L << 32))) >>> 32;
  }

  /** Returns the count of characters from the mark on: 0 without one, negative for other text. */
  long fromMark(int group) {
    return marks[group];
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
