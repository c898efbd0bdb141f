package dev.tally.internal.bytes;

/** Numbers distinct keys from 0, in the order they come. */
public final class KeyIds {
  /** Holds each id plus one. */
  private final KeyTable table = new KeyTable();

  private int size;

  public int size() {
    return size;
  }

  /** Returns the memory that the keys need, for comparing with a budget. */
  public long bytesUsed() {
    return table.bytesUsed();
  }

  /** Puts into {@code ids} the ids of so many keys, whose starts and ends alternate. */
  public void find(byte[] bytes, int[] bounds, int count, int[] ids) {
    table.find(bytes, bounds, 0, count, ids);
    for (int key = 0; key < count; key++) {
      long value = table.value(ids[key]);
      if (value == 0) {
        value = ++size;
        table.setValue(ids[key], value);
      }
      ids[key] = (int) value - 1;
    }
  }

  /** Visits each key with its id. */
  public void forEach(KeyTable.Visitor visitor) {
    table.forEach((bytes, from, to, value) -> visitor.visit(bytes, from, to, value - 1));
  }

  public void clear() {
    table.clear();
    size = 0;
  }
}
