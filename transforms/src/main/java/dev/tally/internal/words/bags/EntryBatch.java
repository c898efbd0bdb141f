package dev.tally.internal.words.bags;

import dev.tally.internal.bytes.KeyTable;
import dev.tally.internal.keyed.Sharding;

/** Steps through a section many entries at a time, for loops that take each step for them all. */
final class EntryBatch {
  static final int MOST = 256;

  final long[] counts = new long[MOST];
  int size;

  /** Each word's start and end. */
  private final int[] bounds = new int[2 * MOST];

  /** Entry {@code e} is packed from {@code edges[e]} to {@code edges[e + 1]}. */
  private final int[] edges = new int[MOST + 1];

  private byte[] bytes = {};

  /** Takes the next entries, and returns whether there were any. */
  boolean fill(Entries entry) {
    bytes = entry.bytes();
    edges[0] = entry.packedEnd();
    int taken = 0;
    for (; taken < MOST && entry.next(); taken++) {
      bounds[2 * taken] = entry.start();
      bounds[2 * taken + 1] = entry.end();
      counts[taken] = entry.count();
      edges[taken + 1] = entry.packedEnd();
    }
    size = taken;
    return taken > 0;
  }

  /** Puts into {@code places} where each word is in a table, adding the new ones. */
  void find(KeyTable table, int[] places) {
    table.find(bytes, bounds, 0, size, places);
  }

  /** Puts into {@code partOfEntry} which part each word belongs to. */
  void findParts(Sharding sharding, int[] partOfEntry) {
    for (int entry = 0; entry < size; entry++) {
      partOfEntry[entry] = sharding.partOf(bytes, bounds[2 * entry], bounds[2 * entry + 1]);
    }
  }

  void copy(int entry, Section.Builder into) {
    into.addPacked(bytes, edges[entry], edges[entry + 1], counts[entry]);
  }
}
