package dev.tally.internal.bytes;

/**
 * A key as two longs, a head and a tail. A key of up to 15 bytes stands in them whole, with its
 * length. A longer key has its hash for a head, and a negative tail. No tail is zero.
 */
public final class Signature {
  static final int INLINE_BYTES = 15;

  /** Eight bytes that no UTF-8 text holds. */
  static final long SALT = 0xD6E8FEB86659FD93L;

  /** For each length: the head's mask, the tail's mask, and the tail's top byte. */
  private static final long[] SHAPES = new long[4 * (INLINE_BYTES + 1)];

  static {
    for (int length = 0; length <= INLINE_BYTES; length++) {
      SHAPES[4 * length] = length >= 8 ? -1L : ~(-1L << (8 * length));
      SHAPES[4 * length + 1] = length <= 8 ? 0 : ~(-1L << (8 * (length - 8)));
      SHAPES[4 * length + 2] = (length + 1L) << 56;
    }
  }

  private Signature() {}

  /** Returns which of so many shards a key belongs to. It is the same in every JVM. */
  public static int shardOf(byte[] bytes, int from, int to, int shards) {
    long hash = mix(head(SALT, bytes, from, to), tail(bytes, from, to));
    return (int) (((hash >>> 32) * shards) >>> 32);
  }

  static long head(long seed, byte[] bytes, int from, int to) {
    return to - from > INLINE_BYTES
        ? longHead(seed, bytes, from, to)
        : Swar.loadUpTo(bytes, from, to);
  }

  static long tail(byte[] bytes, int from, int to) {
    return to - from > INLINE_BYTES
        ? (long) from - to
        : shortTail(Swar.loadUpTo(bytes, from + Long.BYTES, to), to - from);
  }

  /** Takes the eight bytes from a short key's start on, whatever follows the key in them. */
  static long shortHead(long firstBytes, int length) {
    return firstBytes & SHAPES[shape(length)];
  }

  static long shortTail(long nextBytes, int length) {
    return (nextBytes & SHAPES[shape(length) + 1]) | SHAPES[shape(length) + 2];
  }

  static long longHead(long seed, byte[] bytes, int from, int to) {
    long hash = seed;
    int at = from;
    do {
      hash = withPair(hash, bytes, at);
      at += 2 * Long.BYTES;
    } while (at < to - 2 * Long.BYTES);
    return withPair(hash, bytes, to - 2 * Long.BYTES);
  }

  static boolean isLong(long tail) {
    return tail < 0;
  }

  static int length(long tail) {
    return isLong(tail) ? (int) -tail : (int) (tail >>> 56) - 1;
  }

  /** Returns a hash whose upper half depends on every bit of both. */
  public static long mix(long first, long second) {
    long product = first * 0x9E3779B97F4A7C15L + second;
    return (product ^ (product >>> 32)) * 0xD6E8FEB86659FD93L;
  }

  /** Folds a product of 128 bits. Under {@link #mix}, keys that differ in two digits can agree. */
  private static long withPair(long hash, byte[] bytes, int at) {
    long first = Swar.load(bytes, at) ^ hash;
    long second = Swar.load(bytes, at + Long.BYTES) ^ SALT;
    return (first * second) ^ Math.multiplyHigh(first, second);
  }

  private static int shape(int length) {
    return 4 * (length & INLINE_BYTES);
  }
}
