package dev.tally.internal.bytes;

/** A sum for each distinct key. Keys that come one at a time wait, to be looked up together. */
public final class KeyCounts {
  private static final int STEP = 256;
  private static final int MOST_WAITING_BYTES = 1 << 16;

  private final KeyTable table = new KeyTable();
  private final int[] places = new int[STEP];

  private final ByteWriter waitingKeys = new ByteWriter();
  private final int[] waitingBounds = new int[2 * STEP];
  private final long[] waitingAmounts = new long[STEP];
  private int waiting;

  /** Returns the memory that the keys need, for comparing with a budget. */
  public long bytesUsed() {
    return table.bytesUsed();
  }

  public void add(byte[] bytes, int from, int to, long amount) {
    waitingAmounts[waiting] = amount;
    waitingBounds[2 * waiting] = waitingKeys.size();
    waitingBounds[2 * waiting++ + 1] = waitingKeys.put(bytes, from, to).size();
    if (waiting == STEP || waitingKeys.size() > MOST_WAITING_BYTES) {
      addWaiting();
    }
  }

  /**
   * Adds one for each key whose start and end alternate in {@code bounds[from, to)}. Returns how
   * often they had been seen before, all added up.
   */
  public long countAll(byte[] bytes, int[] bounds, int from, int to) {
    long sightings = 0;
    for (int first = from; first < to; first += 2 * STEP) {
      int count = Math.min(STEP, (to - first) / 2);
      table.find(bytes, bounds, first, count, places);
      sightings += countFound(count);
    }
    return sightings;
  }

  /** Visits the keys in the order they came. */
  public void forEach(KeyTable.Visitor visitor) {
    addWaiting();
    table.forEach(visitor);
  }

  public void replaceAll(KeyTable.Change change) {
    addWaiting();
    table.replaceAll(change);
  }

  public void clear() {
    addWaiting();
    table.clear();
  }

  private long countFound(int count) {
    long sightings = 0;
    for (int key = 0; key < count; key++) {
      long before = table.value(places[key]);
      table.setValue(places[key], before + 1);
      sightings += before;
    }
    return sightings;
  }

  private void addWaiting() {
    table.find(waitingKeys.array(), waitingBounds, 0, waiting, places);
    for (int key = 0; key < waiting; key++) {
      table.addToValue(places[key], waitingAmounts[key]);
    }
    waitingKeys.clear();
    waiting = 0;
  }
}
