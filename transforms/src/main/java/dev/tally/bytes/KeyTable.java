package dev.tally.bytes;

import static dev.tally.bytes.KeyStore.NOWHERE;
import static dev.tally.bytes.Signature.INLINE_BYTES;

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

  /** Up to this size the index stays sparse: a collision costs more than the memory does. */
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
    return (long) store.end() * (Long.BYTES + Integer.BYTES / 2);
  }

  /**
   * Puts the places of {@code count} keys into {@code places}, adding new keys in their order with
   * the value zero. The first key's start and end are at {@code bounds[first]}, and each next key's
   * are {@code stride} further on.
   */
  public void find(byte[] bytes, int[] bounds, int first, int stride, int count, int[] places) {
    for (int done = 0; done < count; done += BATCH) {
      int keys = Math.min(BATCH, count - done);
      int start = first + done * stride;
      int longCount = signShortKeys(bytes, bounds, start, stride, keys);
      signLongKeys(bytes, bounds, start, stride, longCount);
      guess(keys);
      fetch(found, keys);
      checkLongKeys(bytes, bounds, start, stride, longCount);
      searchMissed(bytes, bounds, start, stride, listMisses(keys));
      System.arraycopy(found, 0, places, done, keys);
    }
  }

  /** Brings the keys in some places into the processor's cache, side by side. */
  public void fetch(int[] places, int count) {
    long sum = 0;
    for (int key = 0; key < count; key++) {
      sum += store.head(places[key]);
    }
    fetched = sum;
  }

  public long value(int place) {
    return store.value(place);
  }

  public void setValue(int place, long value) {
    store.setValue(place, value);
  }

  /** Appends the bytes of the key in a place. */
  public void spell(int place, ByteWriter out) {
    store.spell(place, out);
  }

  /** Visits the keys in the order they came. */
  public void forEach(Visitor visitor) {
    SpelledKeys keys = new SpelledKeys(store);
    while (keys.next()) {
      for (int key = 0; key < keys.count; key++) {
        visitor.visit(
            keys.bytes.array(), keys.ends[key], keys.ends[key + 1], value(keys.places[key]));
      }
    }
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

  /** Signs every key as if it were short, lists those that are not, and returns their number. */
  private int signShortKeys(byte[] bytes, int[] bounds, int first, int stride, int keys) {
    int longCount = 0;
    for (int key = 0, at = first; key < keys; key++, at += stride) {
      int from = bounds[at];
      int to = bounds[at + 1];
      sign(key, Signature.shortHead(bytes, from, to), Signature.shortTail(bytes, from, to));
      if (to - from > INLINE_BYTES) {
        longKeys[longCount++] = key;
      }
    }
    return longCount;
  }

  private void signLongKeys(byte[] bytes, int[] bounds, int first, int stride, int count) {
    for (int listed = 0; listed < count; listed++) {
      int key = longKeys[listed];
      int from = bounds[first + key * stride];
      int to = bounds[first + key * stride + 1];
      sign(key, Signature.longHead(seed, bytes, from, to), Signature.longTail(from, to));
    }
  }

  private void sign(int key, long head, long tail) {
    heads[key] = head;
    tails[key] = tail;
    hashes[key] = hash(head, tail);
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

  private void searchMissed(byte[] bytes, int[] bounds, int first, int stride, int count) {
    for (int listed = 0; listed < count; listed++) {
      int key = missed[listed];
      search(key, bytes, bounds[first + key * stride], bounds[first + key * stride + 1]);
    }
  }

  /** Takes back a long key's guess unless the bytes agree: two can share a signature. */
  private void checkLongKeys(byte[] bytes, int[] bounds, int first, int stride, int count) {
    for (int listed = 0; listed < count; listed++) {
      int key = longKeys[listed];
      int from = bounds[first + key * stride];
      int to = bounds[first + key * stride + 1];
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

  /** A key takes three longs or more, so at most two slots in three are ever taken. */
  private int slotsNeeded() {
    return Math.max(store.capacity() / 2, 4 * Math.min(store.capacity(), SPARSE_SLOTS / 4));
  }

  private int hash(long head, long tail) {
    return (int) (Signature.mix(head ^ seed, tail) >>> 32);
  }
}
