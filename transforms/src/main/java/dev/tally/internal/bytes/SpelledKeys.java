package dev.tally.internal.bytes;

/**
 * Steps through a store's keys as bytes, a batch at a time. Bytes that were written a moment ago,
 * in other pieces than they are read in, would make the processor wait.
 */
final class SpelledKeys {
  private static final int KEYS = 64;
  private static final int BYTES = 1 << 16;

  final ByteWriter bytes = new ByteWriter();

  /** Key {@code k} runs from {@code ends[k]} to {@code ends[k + 1]}. */
  final int[] ends = new int[KEYS + 1];

  final int[] places = new int[KEYS];
  int count;

  private final KeyStore store;
  private int place = KeyStore.FIRST;

  SpelledKeys(KeyStore store) {
    this.store = store;
  }

  /** Moves to the next batch, and returns whether there is one. */
  boolean next() {
    bytes.clear();
    for (count = 0; count < KEYS && bytes.size() < BYTES && place < store.end(); count++) {
      store.spell(place, bytes);
      ends[count + 1] = bytes.size();
      places[count] = place;
      place = store.after(place);
    }
    return count > 0;
  }
}
