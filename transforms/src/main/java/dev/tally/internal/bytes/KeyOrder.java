package dev.tally.internal.bytes;

import java.util.Arrays;

/**
 * Sorts byte strings as unsigned bytes, which for UTF-8 is by code point. It is a radix sort on
 * eight cached bytes of each key. Keys that tie there wait for the next round, which fetches the
 * next eight bytes of them all side by side.
 */
public final class KeyOrder {
  private static final int FEW = 32;

  /** Keys that agree this far are left to a comparison sort. */
  private static final int DEEPEST = 96;

  private byte[] bytes = {};
  private int[] bounds = {};
  private int[] order = {};
  private int[] spareOrder = {};
  private long[] prefixes = {};
  private long[] sparePrefixes = {};

  /** The starts and ends of the ranges whose keys agree in all bytes so far. */
  private int[] ties = new int[2];

  private int tiesEnd;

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
    addTie(0, count);
    for (int depth = 0; tiesEnd > 0; depth += Long.BYTES) {
      int[] ranges = Arrays.copyOf(ties, tiesEnd);
      tiesEnd = 0;
      sortRanges(ranges, depth);
    }
    return order;
  }

  /** Returns a key's first eight bytes as an unsigned number that sorts as they do. */
  public static long prefix(byte[] bytes, int from, int to) {
    return Long.reverseBytes(Swar.loadUpTo(bytes, from, to));
  }

  private void sortRanges(int[] ranges, int depth) {
    for (int range = 0; range < ranges.length; range += 2) {
      fetchPrefixes(depth, ranges[range], ranges[range + 1]);
    }
    for (int range = 0; range < ranges.length; range += 2) {
      if (depth < DEEPEST) {
        sortByPrefix(ranges[range], ranges[range + 1]);
      } else {
        sortByComparing(ranges[range], ranges[range + 1]);
      }
    }
  }

  private void fetchPrefixes(int depth, int from, int to) {
    for (int at = from; at < to; at++) {
      prefixes[at] = prefix(bytes, bounds[2 * order[at]] + depth, bounds[2 * order[at] + 1]);
    }
  }

  private void sortByPrefix(int from, int to) {
    if (to - from <= FEW) {
      insertionSort(from, to);
      findTies(from, to);
      return;
    }
    long differences = 0;
    for (int at = from; at < to; at++) {
      differences |= prefixes[at] ^ prefixes[from];
    }
    if (differences == 0) {
      addTie(from, to);
      return;
    }
    int start = from;
    for (int end : distribute(Math.max(0, 56 - Long.numberOfLeadingZeros(differences)), from, to)) {
      if (end - start > 1) {
        sortByPrefix(start, end);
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

  private void findTies(int from, int to) {
    for (int start = from, end = from + 1; start < to; start = end++) {
      while (end < to && prefixes[end] == prefixes[start]) {
        end++;
      }
      addTie(start, end);
    }
  }

  private void addTie(int from, int to) {
    if (to - from > 1) {
      ties = tiesEnd < ties.length ? ties : Arrays.copyOf(ties, 2 * tiesEnd);
      ties[tiesEnd++] = from;
      ties[tiesEnd++] = to;
    }
  }

  private void sortByComparing(int from, int to) {
    Integer[] boxed = Arrays.stream(order, from, to).boxed().toArray(Integer[]::new);
    Arrays.sort(boxed, this::compare);
    for (int at = from; at < to; at++) {
      order[at] = boxed[at - from];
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
