package dev.tally.internal.text;

import java.util.ArrayDeque;
import java.util.Deque;

/** Remembers where bytes were deleted from a stream, to trace its bytes back to their source. */
public final class Gaps {
  /** Far more than a reader's buffer holds; a reader that never asks must not fill the heap. */
  private static final int MOST_KEPT = 1 << 19;

  private record Gap(long index, long deletedBefore) {}

  private final Deque<Gap> ahead = new ArrayDeque<>();
  private long deletedBehind;

  /** Notes that so many bytes in all were deleted before the one at an index. */
  public void add(long index, long deletedBefore) {
    if (!ahead.isEmpty() && ahead.getLast().index() == index) {
      ahead.removeLast();
    } else if (ahead.size() == MOST_KEPT) {
      deletedBehind = ahead.removeFirst().deletedBefore();
    }
    ahead.addLast(new Gap(index, deletedBefore));
  }

  /** Returns how many bytes were deleted before an index. Indexes must not decrease. */
  public long deletedBefore(long index) {
    while (!ahead.isEmpty() && ahead.getFirst().index() <= index) {
      deletedBehind = ahead.removeFirst().deletedBefore();
    }
    return deletedBehind;
  }
}
