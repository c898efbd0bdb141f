package dev.tally.bytes;

/** Collects keys that come one at a time, so that a {@link KeyTable} can look them up together. */
public final class KeyBatch {
  private static final int KEYS = 256;
  private static final int BYTES = 1 << 16;

  private final ByteWriter keys = new ByteWriter();
  private final int[] ends = new int[KEYS + 1];
  private final long[] amounts = new long[KEYS];
  private final int[] places = new int[KEYS];
  private final KeyTable table;
  private final Receiver receiver;
  private int size;

  /** Takes each key's place, in the order of the keys, with the amount that came with it. */
  @FunctionalInterface
  public interface Receiver {
    void found(int place, long amount);
  }

  public KeyBatch(KeyTable table, Receiver receiver) {
    this.table = table;
    this.receiver = receiver;
  }

  /** Copies a key. The receiver hears of it at the latest in {@link #flush}. */
  public void add(byte[] bytes, int from, int to, long amount) {
    amounts[size] = amount;
    ends[++size] = keys.put(bytes, from, to).size();
    if (size == KEYS || keys.size() > BYTES) {
      flush();
    }
  }

  public void flush() {
    table.find(keys.array(), ends, 0, 1, size, places);
    for (int key = 0; key < size; key++) {
      receiver.found(places[key], amounts[key]);
    }
    keys.clear();
    size = 0;
  }
}
