package dev.tally.internal.words.scan;

import dev.tally.internal.bytes.Signature;
import java.util.Arrays;

/**
 * Counts runs of two or more word ids, none of them zero. They are all of one size, so unlike a
 * {@code KeyTable}'s keys they stand in the hash table itself, and a lookup waits for memory once
 * instead of twice.
 *
 * <p>A slot is a count and then the ids. Both are zero in an empty slot and in no other.
 */
final class PhraseTable {
  private static final int BATCH = 256;
  private static final int LEAST_CAPACITY = 1 << 7;
  private static final int MOST_CAPACITY = 1 << 30;

  /** Far enough below the largest int for any batch of text to fit in between. */
  private static final int MOST_COUNTED = 1 << 30;

  /** Receives some phrases: the ids of one after the other's, and their counts. */
  @FunctionalInterface
  interface Receiver {
    void take(int[] ids, int[] counts, int phrases);
  }

  private final int length;
  private final int slotSize;
  private final int[] listed = new int[BATCH];
  private int[] table = {};
  private int slots;
  private int size;
  private long counted;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the fetches.
  private int fetched;

  PhraseTable(int length) {
    this.length = length;
    this.slotSize = 1 + length;
  }

  /**
   * Returns the memory that the phrases need, for comparing with a budget. A quarter to a half of
   * the slots are taken.
   */
  long bytesUsed() {
    return 3L * size * slotSize * Integer.BYTES;
  }

  /** Whether the table must be drained before a count can overflow. */
  boolean isWornOut() {
    return counted > MOST_COUNTED;
  }

  /** Adds one to each of so many phrases, which begin in {@code ids} where {@code starts} says. */
  void countAll(int[] ids, int[] starts, int count) {
    for (int first = 0; first < count; first += BATCH) {
      int phrases = Math.min(BATCH, count - first);
      if (2 * (size + phrases) > slots) {
        grow(2L * (size + phrases) * slotSize);
      }
      findHomes(ids, starts, first, phrases);
      fetch(phrases);
      addListed(ids, starts, first, phrases);
    }
    counted += count;
  }

  /** Hands over the phrases in no order, and forgets them in time that follows their number. */
  void drainTo(Receiver receiver) {
    int[] ids = new int[Math.min(BATCH, size) * length];
    int[] counts = new int[Math.min(BATCH, size)];
    for (int slot = 0; slot < slots && size > 0; slot += BATCH) {
      int phrases = listTaken(table, slot, Math.min(slots, slot + BATCH));
      for (int phrase = 0; phrase < phrases; phrase++) {
        counts[phrase] = table[listed[phrase]];
        copyIds(table, listed[phrase] + 1, ids, phrase * length);
      }
      receiver.take(ids, counts, phrases);
    }
    if (size < slots / 64) {
      table = new int[0];
      slots = 0;
    }
    Arrays.fill(table, 0);
    size = 0;
    counted = 0;
  }

  private void findHomes(int[] ids, int[] starts, int first, int phrases) {
    for (int phrase = 0; phrase < phrases; phrase++) {
      listed[phrase] = home(ids, starts[first + phrase]);
    }
  }

  /** Brings the listed slots into the processor's cache side by side. */
  private void fetch(int phrases) {
    int sum = 0;
    for (int phrase = 0; phrase < phrases; phrase++) {
      sum += table[listed[phrase]] + table[after(listed[phrase]) + length];
    }
    fetched = sum;
  }

  private void addListed(int[] ids, int[] starts, int first, int phrases) {
    for (int phrase = 0; phrase < phrases; phrase++) {
      int start = starts[first + phrase];
      int at = listed[phrase];
      for (; !holds(at, ids, start); at = after(at)) {
        if (table[at] == 0) {
          copyIds(ids, start, table, at + 1);
          size++;
          break;
        }
      }
      table[at]++;
    }
  }

  /** Homes rise with the hash, so the larger table is written from one end to the other. */
  private void grow(long needed) {
    if (needed > MOST_CAPACITY) {
      throw new OutOfMemoryError("A table cannot hold " + needed * Integer.BYTES + " bytes");
    }
    int[] old = table;
    int oldSlots = slots;
    table = new int[Math.max(LEAST_CAPACITY, 2 * Integer.highestOneBit((int) needed - 1))];
    slots = table.length / slotSize;
    for (int slot = 0; slot < oldSlots; slot += BATCH) {
      moveListed(old, listTaken(old, slot, Math.min(oldSlots, slot + BATCH)));
    }
  }

  private void moveListed(int[] old, int phrases) {
    for (int phrase = 0; phrase < phrases; phrase++) {
      int at = home(old, listed[phrase] + 1);
      while (table[at] != 0) {
        at = after(at);
      }
      table[at] = old[listed[phrase]];
      copyIds(old, listed[phrase] + 1, table, at + 1);
    }
  }

  /** Lists the taken slots of a range, and returns their number. A branch would be a coin toss. */
  private int listTaken(int[] source, int from, int to) {
    int taken = 0;
    for (int slot = from; slot < to; slot++) {
      listed[taken] = slot * slotSize;
      taken += -source[slot * slotSize] >>> 31;
    }
    return taken;
  }

  private int after(int at) {
    return at == (slots - 1) * slotSize ? 0 : at + slotSize;
  }

  // These take the last id apart, so that a pair needs no loop: a short one is slow to enter.

  private int home(int[] ids, int start) {
    long hash = ids[start + length - 1];
    int word = 0;
    do {
      hash = Signature.mix(hash, ids[start + word]);
    } while (++word < length - 1);
    return (int) (((hash >>> 32) * slots) >>> 32) * slotSize;
  }

  private boolean holds(int at, int[] ids, int start) {
    int difference = table[at + length] ^ ids[start + length - 1];
    int word = 0;
    do {
      difference |= table[at + 1 + word] ^ ids[start + word];
    } while (++word < length - 1);
    return difference == 0;
  }

  private void copyIds(int[] source, int from, int[] target, int to) {
    target[to + length - 1] = source[from + length - 1];
    int word = 0;
    do {
      target[to + word] = source[from + word];
    } while (++word < length - 1);
  }
}
