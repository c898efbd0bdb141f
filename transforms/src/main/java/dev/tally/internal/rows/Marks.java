package dev.tally.internal.rows;

import dev.tally.internal.bytes.Flags;
import java.util.Arrays;

/** Finds the bytes that give a table its structure: separators, quotes and line ends. */
final class Marks {
  /** How many times the end mark is repeated, so that a reader may look ahead unchecked. */
  private static final int END_MARKS = 4;

  /** The room that a list of marks needs beyond the length of the text. */
  static final int SPARE = 1 + Long.SIZE + END_MARKS;

  private Marks() {}

  /**
   * Lists {@code from - 1}, the positions in {@code [from, to)} of each separator, quote and
   * control byte up to CR, and then {@code endMark}. Returns how many positions there are. {@code
   * flags} is scratch space, at least 64 bytes longer than {@code to}.
   */
  static int find(
      byte[] bytes, byte[] flags, int from, int to, byte separator, int[] marks, int endMark) {
    flag(bytes, flags, from, to, separator);
    Arrays.fill(flags, to, to + Long.SIZE, (byte) 0);
    marks[0] = from - 1;
    int count = 1;
    for (int at = from; at < to; at += Long.SIZE) {
      count = Flags.list(Flags.bits(flags, at), at, marks, count);
    }
    Arrays.fill(marks, count, count + END_MARKS, endMark);
    return count - 1;
  }

  // Other spellings of the same arithmetic are not vectorized, and take 30 times as long.
  private static void flag(byte[] bytes, byte[] flags, int from, int to, byte separator) {
    for (int at = from; at < to; at++) {
      int value = bytes[at];
      int ordinary = -(value ^ separator) & -(value ^ '"') & ('\r' - value);
      flags[at] = (byte) (~(ordinary | value) & 0x80);
    }
  }
}
