package dev.tally.internal.keyed;

/**
 * How large a worker's table may grow before its content is passed on.
 *
 * <p>A small table is quick, but each time it is emptied the common keys are sent again. So the
 * limit starts low and rises with what has been sent, up to a ceiling.
 */
public final class TableBudget {
  private static final long FIRST_LIMIT = 46 << 20;
  private static final long HIGHEST_CEILING = 1 << 30;

  private final long ceiling;
  private long sent;

  /** Takes the ceiling in bytes, or 0 for this thread's share of the heap. */
  public TableBudget(long ceiling) {
    this.ceiling = ceiling > 0 ? ceiling : Math.min(HIGHEST_CEILING, Spill.tableBytes());
  }

  public long ceiling() {
    return ceiling;
  }

  public boolean isExceededBy(long bytes) {
    // Doubling, as the tables do.
    return bytes > Math.min(ceiling, FIRST_LIMIT * Long.highestOneBit(1 + sent / FIRST_LIMIT / 2));
  }

  public void noteSent(long bytes) {
    sent += bytes;
  }
}
