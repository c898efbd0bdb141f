package dev.tally.internal.words.scan;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.KeyTable;
import dev.tally.internal.words.rules.Splitters;
import dev.tally.internal.words.rules.WordSink;
import dev.tally.words.rules.Tokenizer;

/** Numbers words, and remembers each distinct chunk's words so that the rule runs once for it. */
final class Vocabulary {
  /** The id of the empty chunk, which stands for a blank line. No place is this low. */
  static final int BLANK_LINE = 1;

  /**
   * Holds chunks and words alike; a word's id is its place. A chunk's value is its one word's id,
   * or the complement of its range in {@link #chunkIds}, or zero until it is first met.
   */
  private final KeyTable table = new KeyTable();

  private final Ids chunkIds = new Ids();
  private final WordSink split;
  private final int[] wordBounds = new int[2];
  private final int[] wordPlace = new int[1];
  private int[] places = {};

  Vocabulary(Tokenizer tokenizer) {
    split = Splitters.of(tokenizer, (bytes, from, to) -> chunkIds.add(id(bytes, from, to)));
  }

  /** Appends the ids of the words of so many chunks, whose starts and ends alternate. */
  void appendIds(byte[] bytes, int[] bounds, int count, Ids ids) {
    places = places.length < count ? new int[2 * count] : places;
    table.find(bytes, bounds, 0, count, places);
    for (int index = 0; index < count; index++) {
      long known = table.value(places[index]);
      if (known == 0) {
        known = learn(bytes, bounds[2 * index], bounds[2 * index + 1]);
        table.setValue(places[index], known);
      }
      if (known > 0) {
        ids.add((int) known);
      } else {
        for (int at = (int) (~known >>> 32); at < (int) ~known; at++) {
          ids.add(chunkIds.array[at]);
        }
      }
    }
  }

  int id(byte[] word, int from, int to) {
    wordBounds[0] = from;
    wordBounds[1] = to;
    table.find(word, wordBounds, 0, 1, wordPlace);
    return wordPlace[0];
  }

  void spell(int id, ByteWriter out) {
    table.spell(id, out);
  }

  /** Brings some words into the processor's cache. */
  void fetch(int[] ids, int count) {
    table.fetch(ids, count);
  }

  long bytesUsed() {
    return table.bytesUsed() + (long) Integer.BYTES * chunkIds.size;
  }

  private long learn(byte[] chunk, int from, int to) {
    if (from == to) {
      return BLANK_LINE;
    }
    int start = chunkIds.size;
    split.word(chunk, from, to);
    if (chunkIds.size - start != 1) {
      return ~((long) start << 32 | chunkIds.size);
    }
    return chunkIds.array[--chunkIds.size];
  }
}
