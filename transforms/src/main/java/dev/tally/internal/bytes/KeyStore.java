package dev.tally.internal.bytes;

import java.util.Arrays;

/**
 * Keys and their values, end to end in the order they came. Frequent keys come early, so they share
 * their cache lines. A key's <i>place</i> is where it starts, and never changes.
 *
 * <p>An entry is a {@link Signature} and a value. A long key's bytes follow in pairs of longs, the
 * last pair overlapping the one before it.
 */
final class KeyStore {
  /** No key stands here, and none matches it. */
  static final int NOWHERE = 0;

  static final int FIRST = 3;

  private static final int TAIL = 1;
  private static final int VALUE = 2;
  private static final int BYTES = 3;
  private static final int PAIR_BYTES = 2 * Long.BYTES;
  private static final int LEAST_CAPACITY = 1 << 7;
  private static final int MOST_CAPACITY = 1 << 30;

  private long[] longs = new long[LEAST_CAPACITY];
  private int end = FIRST;

  /** Returns a power of two that is above every place. */
  int capacity() {
    return longs.length;
  }

  /** Returns the place that the next key will have. */
  int end() {
    return end;
  }

  int after(int place) {
    return place + sizeOf(tail(place));
  }

  long head(int place) {
    return longs[place];
  }

  long tail(int place) {
    return longs[place + TAIL];
  }

  long value(int place) {
    return longs[place + VALUE];
  }

  void setValue(int place, long value) {
    longs[place + VALUE] = value;
  }

  boolean hasSignature(int place, long head, long tail) {
    return ((head(place) ^ head) | (tail(place) ^ tail)) == 0;
  }

  /** Compares the bytes of a long key whose tail has matched. */
  boolean holds(int place, byte[] bytes, int from, int to) {
    int stored = place + BYTES;
    long difference = 0;
    int at = from;
    do {
      difference |= pairDifference(stored, bytes, at);
      stored += 2;
      at += PAIR_BYTES;
    } while (at < to - PAIR_BYTES);
    return (difference | pairDifference(stored, bytes, to - PAIR_BYTES)) == 0;
  }

  /** Appends a key with the value zero, and returns its place. */
  int append(long head, long tail, byte[] bytes, int from) {
    int place = end;
    int size = sizeOf(tail);
    if (size > longs.length - place) {
      grow((long) place + size);
    }
    longs[place] = head;
    longs[place + TAIL] = tail;
    longs[place + VALUE] = 0;
    for (int stored = BYTES; stored < size; stored += 2) {
      int at = from + offsetOfPair(stored, size, tail);
      longs[place + stored] = Swar.load(bytes, at);
      longs[place + stored + 1] = Swar.load(bytes, at + Long.BYTES);
    }
    end += size;
    return place;
  }

  /** Appends a key's bytes. */
  void spell(int place, ByteWriter out) {
    long tail = tail(place);
    int start = out.size();
    if (!Signature.isLong(tail)) {
      out.putLong(head(place)).putLong(tail).truncate(start + Signature.length(tail));
      return;
    }
    for (int stored = BYTES, size = sizeOf(tail); stored < size; stored += 2) {
      out.truncate(start + offsetOfPair(stored, size, tail));
      out.putLong(longs[place + stored]).putLong(longs[place + stored + 1]);
    }
  }

  /** Forgets all keys, and gives back the memory if they used little of it. */
  void clear() {
    if (end < longs.length / 64) {
      longs = new long[LEAST_CAPACITY];
    }
    end = FIRST;
  }

  private long pairDifference(int stored, byte[] bytes, int at) {
    return (longs[stored] ^ Swar.load(bytes, at))
        | (longs[stored + 1] ^ Swar.load(bytes, at + Long.BYTES));
  }

  private static int offsetOfPair(int stored, int size, long tail) {
    return stored + 2 < size ? (stored - BYTES) * Long.BYTES : Signature.length(tail) - PAIR_BYTES;
  }

  private static int sizeOf(long tail) {
    return Signature.isLong(tail)
        ? BYTES + 2 * Math.max(2, (Signature.length(tail) + PAIR_BYTES - 1) / PAIR_BYTES)
        : BYTES;
  }

  private void grow(long needed) {
    if (needed > MOST_CAPACITY) {
      throw new OutOfMemoryError("A table cannot hold " + needed * Long.BYTES + " bytes");
    }
    longs = Arrays.copyOf(longs, 2 * Integer.highestOneBit((int) needed - 1));
  }
}
