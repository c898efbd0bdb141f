package dev.tally.words.scan;

import dev.tally.bytes.KeyCounts;
import dev.tally.bytes.KeyTable;
import dev.tally.bytes.TableBudget;
import dev.tally.words.rules.Tokenizer;
import dev.tally.words.rules.WordSink;
import java.util.Arrays;

/** Counts chunks as they stand, and finds the words of each distinct chunk only once. */
final class WordCounter implements Counter {
  private final KeyCounts chunks = new KeyCounts();

  /** The words of the chunks that are more than just a word. */
  private final KeyCounts cleaned = new KeyCounts();

  private final WordSink split;
  private final TableBudget budget;
  private final Runnable whenFull;

  // The chunk that is being split.
  private byte[] chunk = {};
  private int chunkStart;
  private int chunkEnd;
  private long chunkCount;
  private boolean chunkIsWord;

  WordCounter(Tokenizer tokenizer, TableBudget budget, Runnable whenFull) {
    this.split = tokenizer.splitInto(this::takeWord);
    this.budget = budget;
    this.whenFull = whenFull;
  }

  @Override
  public void chunks(byte[] bytes, int[] bounds, int from, int to) {
    chunks.countAll(bytes, bounds, from, to);
    if (budget.isExceededBy(chunks.bytesUsed())) {
      whenFull.run();
    }
  }

  @Override
  public void drainTo(KeyTable.Visitor receiver) {
    chunks.replaceAll(this::splitChunk);
    cleaned.forEach(chunks::add);
    cleaned.clear();
    chunks.forEach(
        (bytes, from, to, count) -> {
          if (count > 0) {
            receiver.visit(bytes, from, to, count);
          }
        });
    chunks.clear();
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

  private void takeWord(byte[] bytes, int from, int to) {
    if (!chunkIsWord && Arrays.equals(bytes, from, to, chunk, chunkStart, chunkEnd)) {
      chunkIsWord = true;
    } else {
      cleaned.add(bytes, from, to, chunkCount);
    }
  }
}
