package dev.tally.bytes;

/** A sum for each distinct key. */
public final class KeyCounts {
  /** The most keys that {@link #addAll} takes. */
  public static final int STEP = 256;

  private final KeyTable table = new KeyTable();
  private final KeyBatch batch = new KeyBatch(table, this::addAt);
  private final int[] places = new int[STEP];

  public int size() {
    batch.flush();
    return table.size();
  }

  /** Returns the memory that the keys need, for comparing with a budget. */
  public long bytesUsed() {
    return table.bytesUsed();
  }

  public void add(byte[] bytes, int from, int to, long amount) {
    batch.add(bytes, from, to, amount);
  }

  /** Adds one for each key whose start and end alternate in {@code bounds[from, to)}. */
  public void countAll(byte[] bytes, int[] bounds, int from, int to) {
    for (int first = from; first < to; first += 2 * STEP) {
      int count = Math.min(STEP, (to - first) / 2);
      table.find(bytes, bounds, first, 2, count, places);
      countFound(count);
    }
  }

  /** Adds its amount to each of so many keys, whose starts and ends alternate in {@code bounds}. */
  public void addAll(byte[] bytes, int[] bounds, long[] amounts, int count) {
    table.find(bytes, bounds, 0, 2, count, places);
    for (int key = 0; key < count; key++) {
      addAt(places[key], amounts[key]);
    }
  }

  /** Visits the keys in the order they came. */
  public void forEach(KeyTable.Visitor visitor) {
    batch.flush();
    table.forEach(visitor);
  }

  public void replaceAll(KeyTable.Change change) {
    batch.flush();
    table.replaceAll(change);
  }

  public void clear() {
    batch.flush();
    table.clear();
  }

  private void countFound(int count) {
    for (int key = 0; key < count; key++) {
      addAt(places[key], 1);
    }
  }

  private void addAt(int place, long amount) {
    table.setValue(place, table.value(place) + amount);
  }
}
