package dev.tally.bytes;

import java.util.Arrays;

/**
 * Sorts byte strings as unsigned bytes, which for UTF-8 is by code point. It is a radix sort on
 * eight cached bytes of each key, so the keys themselves are seldom fetched.
 */
public final class KeyOrder {
  private static final int FEW = 32;

  /** Keys that agree this far are left to a comparison sort, which bounds the recursion. */
  private static final int DEEPEST = 96;

  private byte[] bytes = {};
  private int[] bounds = {};
  private int[] order = {};
  private int[] spareOrder = {};
  private long[] prefixes = {};
  private long[] sparePrefixes = {};

  /**
   * Returns an array that starts with the indexes of the first {@code count} keys in their order;
   * equal keys keep theirs. The keys' starts and ends alternate in {@code keyBounds}. The result is
   * valid until the next call.
   */
  public int[] sort(byte[] keyBytes, int[] keyBounds, int count) {
    bytes = keyBytes;
    bounds = keyBounds;
    if (order.length < count) {
      int room = count + count / 8;
      order = new int[room];
      spareOrder = new int[room];
      prefixes = new long[room];
      sparePrefixes = new long[room];
    }
    for (int index = 0; index < count; index++) {
      order[index] = index;
    }
    sortFrom(0, 0, count);
    return order;
  }

  /** Returns a key's first eight bytes as an unsigned number that sorts as they do. */
  public static long prefix(byte[] bytes, int from, int to) {
    return Long.reverseBytes(Swar.loadUpTo(bytes, from, to));
  }

  private void sortFrom(int depth, int from, int to) {
    if (depth >= DEEPEST) {
      Integer[] boxed = Arrays.stream(order, from, to).boxed().toArray(Integer[]::new);
      Arrays.sort(boxed, this::compare);
      for (int at = from; at < to; at++) {
        order[at] = boxed[at - from];
      }
      return;
    }
    for (int at = from; at < to; at++) {
      prefixes[at] = prefix(bytes, bounds[2 * order[at]] + depth, bounds[2 * order[at] + 1]);
    }
    sortByPrefix(depth, from, to);
  }

  private void sortByPrefix(int depth, int from, int to) {
    if (to - from <= FEW) {
      insertionSort(from, to);
      sortTies(depth, from, to);
      return;
    }
    long differences = 0;
    for (int at = from; at < to; at++) {
      differences |= prefixes[at] ^ prefixes[from];
    }
    if (differences == 0) {
      sortFrom(depth + Long.BYTES, from, to);
      return;
    }
    int start = from;
    for (int end : distribute(Math.max(0, 56 - Long.numberOfLeadingZeros(differences)), from, to)) {
      if (end - start > 1) {
        sortByPrefix(depth, start, end);
      }
      start = end;
    }
  }

  /** Groups the range by the prefixes' eight bits at {@code shift}; returns each group's end. */
  private int[] distribute(int shift, int from, int to) {
    int[] next = new int[256];
    for (int at = from; at < to; at++) {
      next[(int) (prefixes[at] >>> shift) & 0xFF]++;
    }
    for (int digit = 0, start = from; digit < next.length; digit++) {
      int count = next[digit];
      next[digit] = start;
      start += count;
    }
    for (int at = from; at < to; at++) {
      int target = next[(int) (prefixes[at] >>> shift) & 0xFF]++;
      sparePrefixes[target] = prefixes[at];
      spareOrder[target] = order[at];
    }
    System.arraycopy(sparePrefixes, from, prefixes, from, to - from);
    System.arraycopy(spareOrder, from, order, from, to - from);
    return next;
  }

  private void insertionSort(int from, int to) {
    for (int next = from + 1; next < to; next++) {
      long prefix = prefixes[next];
      int key = order[next];
      int at = next;
      for (; at > from && Long.compareUnsigned(prefixes[at - 1], prefix) > 0; at--) {
        prefixes[at] = prefixes[at - 1];
        order[at] = order[at - 1];
      }
      prefixes[at] = prefix;
      order[at] = key;
    }
  }

  private void sortTies(int depth, int from, int to) {
    for (int start = from, end = from + 1; start < to; start = end++) {
      while (end < to && prefixes[end] == prefixes[start]) {
        end++;
      }
      if (end - start > 1) {
        sortFrom(depth + Long.BYTES, start, end);
      }
    }
  }

  private int compare(int left, int right) {
    return Arrays.compareUnsigned(
        bytes,
        bounds[2 * left],
        bounds[2 * left + 1],
        bytes,
        bounds[2 * right],
        bounds[2 * right + 1]);
  }
}
