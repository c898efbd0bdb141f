package dev.tally.internal.words.scan;

import dev.tally.internal.bytes.KeyCounts;
import dev.tally.internal.bytes.KeyTable;
import dev.tally.internal.keyed.TableBudget;
import dev.tally.internal.words.rules.Splitters;
import dev.tally.internal.words.rules.WordSink;
import dev.tally.words.rules.Tokenizer;
import java.util.Arrays;

/**
 * Counts chunks as they stand, and finds the words of each distinct chunk only once.
 *
 * <p>That saves nothing where chunks seldom come again, as ids and the lines of a CSV file do. Then
 * most of them go past the table, and the few that are still counted show when it pays again.
 */
final class WordCounter implements Counter {
  /** A smaller table is cheap, and has seen too little to tell what comes again. */
  private static final long LARGE_TABLE_BYTES = 8 << 20;

  private static final int SAMPLE_CHUNKS = 4096;

  /** With less than one earlier sighting for so many chunks, only one in so many is counted. */
  private static final int SELDOM = 8;

  private final KeyCounts chunks = new KeyCounts();

  /** The words of the chunks that are more than just a word. */
  private final KeyCounts cleaned = new KeyCounts();

  private final WordSink split;
  private final TableBudget budget;
  private final KeyTable.Visitor receiver;
  private final Runnable whenFull;

  private int sampled;
  private long sightings;
  private int chunksToLetPast;

  // The chunk that is being split.
  private byte[] chunk = {};
  private int chunkStart;
  private int chunkEnd;
  private long chunkCount;
  private boolean chunkIsWord;

  WordCounter(
      Tokenizer tokenizer, TableBudget budget, KeyTable.Visitor receiver, Runnable whenFull) {
    this.split = Splitters.of(tokenizer, this::takeWord);
    this.budget = budget;
    this.receiver = receiver;
    this.whenFull = whenFull;
  }

  @Override
  public void chunks(byte[] bytes, int[] bounds, int from, int to) {
    if (chunksToLetPast > 0) {
      letPast(bytes, bounds, from, to);
    } else {
      count(bytes, bounds, from, to);
    }
    if (budget.isExceededBy(chunks.bytesUsed() + cleaned.bytesUsed())) {
      whenFull.run();
    }
  }

  @Override
  public void drain() {
    chunks.replaceAll(this::splitChunk);
    cleaned.forEach(chunks::add);
    cleaned.clear();
    chunks.forEach(this::passOn);
    chunks.clear();
  }

  /** Goes by sightings, not by hits: one common word among ids would swamp its shard. */
  private void count(byte[] bytes, int[] bounds, int from, int to) {
    sightings += chunks.countAll(bytes, bounds, from, to);
    sampled += (to - from) / 2;
    if (sampled >= SAMPLE_CHUNKS) {
      if (sightings < sampled / SELDOM && chunks.bytesUsed() > LARGE_TABLE_BYTES) {
        chunksToLetPast = (SELDOM - 1) * sampled;
      }
      sampled = 0;
      sightings = 0;
    }
  }

  private void letPast(byte[] bytes, int[] bounds, int from, int to) {
    for (int at = from; at < to; at += 2) {
      passOn(bytes, bounds[at], bounds[at + 1], splitChunk(bytes, bounds[at], bounds[at + 1], 1));
    }
    chunksToLetPast -= (to - from) / 2;
  }

  private void passOn(byte[] bytes, int from, int to, long count) {
    if (count > 0) {
      receiver.visit(bytes, from, to, count);
    }
  }

  /** Returns the count that stays with the chunk, because it is a word as it stands. */
  private long splitChunk(byte[] bytes, int from, int to, long count) {
    chunk = bytes;
    chunkStart = from;
    chunkEnd = to;
    chunkCount = count;
    chunkIsWord = false;
    split.word(bytes, from, to);
    return chunkIsWord ? count : 0;
  }

  @SuppressWarnings("ReferenceEquality") // the very same array needs no comparing
  private void takeWord(byte[] bytes, int from, int to) {
    boolean isInPlace = bytes == chunk && from == chunkStart && to == chunkEnd;
    if (!chunkIsWord
        && (isInPlace || Arrays.equals(bytes, from, to, chunk, chunkStart, chunkEnd))) {
      chunkIsWord = true;
    } else {
      cleaned.add(bytes, from, to, chunkCount);
    }
  }
}
