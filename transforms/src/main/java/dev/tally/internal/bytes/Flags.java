package dev.tally.internal.bytes;

/**
 * Turns flagged bytes into positions. A scanner first sets a flag, the high bit, in an array beside
 * its text. That is a loop of plain byte arithmetic on one index, which the JIT compiles to vector
 * instructions; Java 17 has no other way to them that needs no JVM flag.
 */
public final class Flags {
  private Flags() {}

  /** Returns a bit for each of the 64 flags from {@code at} on. Each must be 0 or 0x80. */
  public static long bits(byte[] flags, int at) {
    long bits = 0;
    for (int offset = 0; offset < Long.SIZE; offset += Long.BYTES) {
      bits |= Swar.gather(Swar.load(flags, at + offset)) << offset;
    }
    return bits;
  }

  /**
   * Appends {@code at} plus each set bit's index to the {@code count} positions so far, and returns
   * their new number. It may write up to eleven more.
   */
  public static int list(long bits, int at, int[] positions, int count) {
    long rest = bits;
    // Writing twelve at a time, some of them in vain, spares a branch that no processor predicts.
    for (int next = count; rest != 0; next += 12) {
      for (int step = 0; step < 12; step++) {
        positions[next + step] = at + Long.numberOfTrailingZeros(rest);
        rest &= rest - 1;
      }
    }
    return count + Long.bitCount(bits);
  }
}
