package dev.tally.internal.words.scan;

import dev.tally.internal.bytes.ByteWriter;
import java.util.Arrays;

/** Copies of some paragraphs' chunks, because one paragraph is too few to look up together. */
final class ChunkQueue {
  private static final int ENOUGH_BOUNDS = 2048;
  private static final int ENOUGH_BYTES = 1 << 16;

  private final ByteWriter text = new ByteWriter();
  private int[] bounds = new int[64];
  private int size;

  /** Takes the chunks whose starts and ends alternate in {@code source[from, to)}, at least one. */
  void add(byte[] bytes, int[] source, int from, int to) {
    int shift = text.size() - source[from];
    text.put(bytes, source[from], source[to - 1]);
    reserve(to - from);
    for (int at = from; at < to; at++) {
      bounds[size++] = source[at] + shift;
    }
  }

  /** Adds an empty chunk, which stands for any number of blank lines. */
  void addBlankLine() {
    if (size == 0 || bounds[size - 2] < bounds[size - 1]) {
      reserve(2);
      bounds[size++] = text.size();
      bounds[size++] = text.size();
    }
  }

  boolean isFull() {
    return size >= ENOUGH_BOUNDS || text.size() >= ENOUGH_BYTES;
  }

  /** Appends the ids of the chunks' words, and forgets the chunks. */
  void drain(Vocabulary vocabulary, Ids ids) {
    vocabulary.appendIds(text.array(), bounds, size / 2, ids);
    text.clear();
    size = 0;
  }

  private void reserve(int more) {
    bounds = size + more <= bounds.length ? bounds : Arrays.copyOf(bounds, 2 * (size + more));
  }
}
