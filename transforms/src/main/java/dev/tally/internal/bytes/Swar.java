package dev.tally.internal.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes at a time in one {@code long}; the first byte is the lowest. */
public final class Swar {
  public static final long LOW_BITS = 0x0101010101010101L;
  public static final long HIGH_BITS = 0x8080808080808080L;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private Swar() {}

  public static int loadInt(byte[] bytes, int at) {
    return (int) INTS.get(bytes, at);
  }

  public static long load(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  public static void store(byte[] bytes, int at, long word) {
    LONGS.set(bytes, at, word);
  }

  public static void storeInt(byte[] bytes, int at, int word) {
    INTS.set(bytes, at, word);
  }

  /** Returns up to eight bytes of {@code [from, to)}, padded with zeros. */
  public static long loadUpTo(byte[] bytes, int from, int to) {
    int length = Math.max(0, Math.min(Long.BYTES, to - from));
    if (from <= bytes.length - Long.BYTES) {
      // Two shifts, because one of 64 would do nothing; a branch on the length is a guess.
      return load(bytes, from) & ~(-1L << (4 * length) << (4 * length));
    }
    long word = 0;
    for (int at = from + length - 1; at >= from; at--) {
      word = word << Byte.SIZE | (bytes[at] & 0xFF);
    }
    return word;
  }

  /** Sets the high bit of exactly those bytes that equal {@code value}. */
  public static long equalTo(long word, int value) {
    long difference = word ^ (LOW_BITS * (value & 0xFF));
    return ~(((difference & ~HIGH_BITS) + ~HIGH_BITS) | difference) & HIGH_BITS;
  }

  /** Sets the high bit of exactly those bytes that are below {@code limit}, at most 128. */
  public static long below(long word, int limit) {
    return ~(((word & ~HIGH_BITS) + LOW_BITS * (128 - limit)) | word) & HIGH_BITS;
  }

  /** Lower-cases eight ASCII characters. */
  public static long lowerCaseAscii(long word) {
    return word | (below(word, 'Z' + 1) & ~below(word, 'A')) >>> 2;
  }

  public static boolean isAscii(byte[] bytes, int from, int to) {
    long all = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      all |= loadUpTo(bytes, at, to);
    }
    return (all & HIGH_BITS) == 0;
  }

  /** Whether every byte is one of a to z. */
  public static boolean isSmallLetters(byte[] bytes, int from, int to) {
    int letters = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      long word = loadUpTo(bytes, at, to);
      letters += Long.bitCount(below(word, 'z' + 1) & ~below(word, 'a'));
    }
    return letters == to - from;
  }

  /** Gathers the eight high bits of a match into the lowest byte, one bit for each byte. */
  public static long gather(long matches) {
    return (matches * 0x0002040810204081L) >>> 56;
  }

  /** Returns the index of the first matching byte, or 8 for none. */
  public static int first(long matches) {
    return Long.numberOfTrailingZeros(matches) >>> 3;
  }

  /** Returns where the first LF or CR of {@code [from, to)} stands, or {@code to}. */
  public static int lineEnd(byte[] bytes, int from, int to) {
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      long word = load(bytes, at);
      long ends = equalTo(word, '\n') | equalTo(word, '\r');
      if (ends != 0) {
        return at + first(ends);
      }
    }
    while (at < to && bytes[at] != '\n' && bytes[at] != '\r') {
      at++;
    }
    return at;
  }

  /** Whether this is ASCII white space: space, tab, LF, vertical tab, form feed or CR. */
  public static boolean isSpace(int value) {
    return value == ' ' || (value >= '\t' && value <= '\r');
  }
}
