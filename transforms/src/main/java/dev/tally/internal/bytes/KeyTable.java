package dev.tally.internal.bytes;

import static dev.tally.internal.bytes.KeyStore.NOWHERE;
import static dev.tally.internal.bytes.Signature.INLINE_BYTES;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hash table from byte strings to one {@code long} each. Looking a key up gives its <i>place</i>,
 * which stays valid until the table is cleared.
 *
 * <p>The keys lie in a {@link KeyStore}. A slot of the index holds a place in its low bits, and the
 * key's hash in those that are left, so a search seldom looks at another key.
 *
 * <p>Waiting for memory is most of a lookup's time. So keys are looked up in batches, one step at a
 * time: no load in a step waits for another, and the processor has many under way at once.
 */
public final class KeyTable {
  private static final int BATCH = 256;
  private static final int CACHED_LONGS = 1 << 15;

  /** Up to this size the index is sparser still: a collision costs more than the memory does. */
  private static final int SPARSE_SLOTS = 1 << 16;

  /** Receives each key with its value. The bytes are valid during the call only. */
  @FunctionalInterface
  public interface Visitor {
    void visit(byte[] bytes, int from, int to, long value);
  }

  /** Gives a key's new value. The bytes are valid during the call only. */
  @FunctionalInterface
  public interface Change {
    long of(byte[] bytes, int from, int to, long value);
  }

  // Under the hash that chose their shard, a shard's keys would pile up in one part of the index.
  private final long seed = ThreadLocalRandom.current().nextLong();
  private final KeyStore store = new KeyStore();
  private int[] index = new int[slotsNeeded()];
  private int size;

  // The batch.
  private final long[] heads = new long[BATCH];
  private final long[] tails = new long[BATCH];
  private final int[] hashes = new int[BATCH];
  private final int[] found = new int[BATCH];
  private final int[] longKeys = new int[BATCH];
  private final int[] missed = new int[BATCH];

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the fetches.
  private long fetched;

  public int size() {
    return size;
  }

  /** Returns the memory that the keys need, for comparing with a budget. */
  public long bytesUsed() {
    return (long) store.end() * (Long.BYTES + Integer.BYTES);
  }

  /**
   * Puts the places of {@code count} keys into {@code places}, adding new keys in their order with
   * the value zero. The keys' starts and ends alternate from {@code bounds[first]} on.
   */
  public void find(byte[] bytes, int[] bounds, int first, int count, int[] places) {
    for (int done = 0; done < count; done += BATCH) {
      int keys = Math.min(BATCH, count - done);
      int start = first + 2 * done;
      int others = signPlainKeys(bytes, bounds, start, keys);
      int longCount = signOtherKeys(bytes, bounds, start, others);
      hashAll(keys);
      guess(keys);
      fetch(found, keys);
      checkLongKeys(bytes, bounds, start, longCount);
      searchMissed(bytes, bounds, start, listMisses(keys));
      System.arraycopy(found, 0, places, done, keys);
    }
  }

  /** Brings the keys in some places into the processor's cache, side by side. */
  public void fetch(int[] places, int count) {
    if (store.end() < CACHED_LONGS) {
      return;
    }
    long sum = 0;
    for (int key = 0; key < count; key++) {
      // An entry may lie across two cache lines.
      sum += store.head(places[key]) + store.value(places[key]);
    }
    fetched = sum;
  }

  public long value(int place) {
    return store.value(place);
  }

  public void setValue(int place, long value) {
    store.setValue(place, value);
  }

  public void addToValue(int place, long amount) {
    setValue(place, value(place) + amount);
  }

  /** Appends the bytes of the key in a place. */
  public void spell(int place, ByteWriter out) {
    store.spell(place, out);
  }

  /** Visits the keys in the order they came. */
  public void forEach(Visitor visitor) {
    replaceAll((bytes, from, to, value) -> {
      visitor.visit(bytes, from, to, value);
      return value;
    });
  }

  public void replaceAll(Change change) {
    SpelledKeys keys = new SpelledKeys(store);
    while (keys.next()) {
      for (int key = 0; key < keys.count; key++) {
        int place = keys.places[key];
        setValue(
            place, change.of(keys.bytes.array(), keys.ends[key], keys.ends[key + 1], value(place)));
      }
    }
  }

  /** Removes all keys, in time that follows their number and not the table's past size. */
  public void clear() {
    store.clear();
    size = 0;
    if (index.length == slotsNeeded()) {
      Arrays.fill(index, 0);
    } else {
      index = new int[slotsNeeded()];
    }
  }

  /** Signs the keys that two plain loads can take. Lists the others, and returns their number. */
  private int signPlainKeys(byte[] bytes, int[] bounds, int first, int keys) {
    int others = 0;
    for (int key = 0; key < keys; key++) {
      int from = bounds[first + 2 * key];
      int length = bounds[first + 2 * key + 1] - from;
      if (length > INLINE_BYTES || from > bytes.length - 2 * Long.BYTES) {
        longKeys[others++] = key;
      } else {
        heads[key] = Signature.shortHead(Swar.load(bytes, from), length);
        tails[key] = Signature.shortTail(Swar.load(bytes, from + Long.BYTES), length);
      }
    }
    return others;
  }

  /** Signs the listed keys. Leaves the long ones in the list, and returns their number. */
  private int signOtherKeys(byte[] bytes, int[] bounds, int first, int count) {
    int longCount = 0;
    for (int listed = 0; listed < count; listed++) {
      int key = longKeys[listed];
      int from = bounds[first + 2 * key];
      int to = bounds[first + 2 * key + 1];
      heads[key] = Signature.head(seed, bytes, from, to);
      tails[key] = Signature.tail(bytes, from, to);
      if (to - from > INLINE_BYTES) {
        longKeys[longCount++] = key;
      }
    }
    return longCount;
  }

  private void hashAll(int keys) {
    for (int key = 0; key < keys; key++) {
      hashes[key] = hash(heads[key], tails[key]);
    }
  }

  /** Finds each key's likely place in the index alone. */
  private void guess(int keys) {
    int[] slots = index;
    int mask = slots.length - 1;
    int placeMask = store.capacity() - 1;
    for (int key = 0; key < keys; key++) {
      found[key] = slots[hashes[key] & mask];
    }
    for (int key = 0; key < keys; key++) {
      int slot = found[key];
      int hash = hashes[key];
      for (int at = hash; ((slot ^ hash) & ~placeMask) != 0 && slot != 0; ) {
        slot = slots[++at & mask];
      }
      found[key] = slot & placeMask;
    }
  }

  /** Lists the keys whose guess was wrong, and returns their number. */
  private int listMisses(int keys) {
    int misses = 0;
    for (int key = 0; key < keys; key++) {
      if (!store.hasSignature(found[key], heads[key], tails[key])) {
        missed[misses++] = key;
      }
    }
    return misses;
  }

  private void searchMissed(byte[] bytes, int[] bounds, int first, int count) {
    for (int listed = 0; listed < count; listed++) {
      int key = missed[listed];
      search(key, bytes, bounds[first + 2 * key], bounds[first + 2 * key + 1]);
    }
  }

  /** Takes back a long key's guess unless the bytes agree: two can share a signature. */
  private void checkLongKeys(byte[] bytes, int[] bounds, int first, int count) {
    for (int listed = 0; listed < count; listed++) {
      int key = longKeys[listed];
      int from = bounds[first + 2 * key];
      int to = bounds[first + 2 * key + 1];
      if (store.tail(found[key]) != tails[key] || !store.holds(found[key], bytes, from, to)) {
        found[key] = NOWHERE;
      }
    }
  }

  /** Finds one key of the batch for certain, or adds it. */
  private void search(int key, byte[] bytes, int from, int to) {
    int hash = hashes[key];
    int mask = index.length - 1;
    int placeMask = store.capacity() - 1;
    int at = hash & mask;
    for (; index[at] != 0; at = (at + 1) & mask) {
      int place = ((index[at] ^ hash) & ~placeMask) == 0 ? index[at] & placeMask : NOWHERE;
      if (store.hasSignature(place, heads[key], tails[key])
          && (!Signature.isLong(tails[key]) || store.holds(place, bytes, from, to))) {
        found[key] = place;
        return;
      }
    }
    found[key] = store.append(heads[key], tails[key], bytes, from);
    size++;
    if (store.capacity() - 1 == placeMask) {
      index[at] = (hash & ~placeMask) | found[key];
    } else {
      rebuildIndex();
    }
  }

  /** Earlier keys go in first, so the frequent ones stand in the slot that is tried first. */
  private void rebuildIndex() {
    int[] slots = new int[slotsNeeded()];
    int mask = slots.length - 1;
    int placeMask = store.capacity() - 1;
    for (int place = KeyStore.FIRST; place < store.end(); place = store.after(place)) {
      int hash = hash(store.head(place), store.tail(place));
      int at = hash & mask;
      while (slots[at] != 0) {
        at = (at + 1) & mask;
      }
      slots[at] = (hash & ~placeMask) | place;
    }
    index = slots;
  }

  /** A key takes three longs or more, so at most one slot in three is ever taken. */
  private int slotsNeeded() {
    return Math.max(store.capacity(), 4 * Math.min(store.capacity(), SPARSE_SLOTS / 4));
  }

  private int hash(long head, long tail) {
    return (int) (Signature.mix(head ^ seed, tail) >>> 32);
  }
}
