package dev.tally.internal.keyed;

import dev.tally.internal.bytes.BulkInputStream;
import dev.tally.internal.bytes.ByteWriter;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/**
 * The rows of some {@link SortedRun}s in one order, as {@link Blocks}. Each row is as its run has
 * it, behind its sized leading cells.
 */
public final class Merge extends BulkInputStream {
  private final List<String> paths;
  private final List<RunReader> runs = new ArrayList<>();

  /**
   * A tournament of the runs' next rows. Node {@code n} holds the run that lost the match between
   * the winners of {@code 2n} and {@code 2n + 1}, and node 0 the winner of all.
   */
  private final int[] losers;

  /**
   * Two numbers for each run: the start of its next key, which decides most matches. The first
   * lacks the last bit of its eight bytes, so the second starts with that byte again.
   */
  private final long[] keyBits;

  private final ByteWriter block = new ByteWriter(2 * Blocks.USUAL_BYTES);
  private int blockRead;

  public Merge(List<String> paths) {
    this.paths = paths;
    this.losers = new int[paths.size()];
    this.keyBits = new long[2 * paths.size()];
  }

  @Override
  protected int readSome(byte[] into, int from, int length) throws IOException {
    if (block.size() == 0) {
      open();
    }
    if (blockRead == block.size()) {
      if (block.size() == Integer.BYTES) {
        return -1;
      }
      fillBlock();
    }
    int count = Math.min(length, block.size() - blockRead);
    System.arraycopy(block.array(), blockRead, into, from, count);
    blockRead += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(runs.toArray(Closeable[]::new));
  }

  private void open() throws IOException {
    for (String path : paths) {
      runs.add(new RunReader(path));
      advance(runs.size() - 1);
    }
    if (!runs.isEmpty()) {
      losers[0] = play(1);
    }
  }

  /** Plays all matches under a node, and returns their winner. */
  private int play(int node) {
    return node >= losers.length
        ? node - losers.length
        : match(node, play(2 * node), play(2 * node + 1));
  }

  /** Picks the winner by arithmetic, because a branch here is a coin toss. */
  private int match(int node, int one, int other) {
    long first = keyBits[2 * one] - keyBits[2 * other];
    long second = keyBits[2 * one + 1] - keyBits[2 * other + 1];
    // One subtraction of two digits: the second lends to the first, whose sign is the answer.
    int oneWins = (int) ((first + (second >> 63)) >> 63);
    if ((first | second) == 0) {
      oneWins = runs.get(one).sortsBefore(runs.get(other)) ? -1 : 0;
    }
    int swap = (one ^ other) & oneWins;
    losers[node] = one ^ swap;
    return other ^ swap;
  }

  private void advance(int run) throws IOException {
    RunReader reader = runs.get(run);
    reader.advance();
    keyBits[2 * run] = reader.keyBits(0);
    keyBits[2 * run + 1] = reader.keyBits(Long.BYTES - 1);
  }

  private void fillBlock() throws IOException {
    Blocks.begin(block);
    while (block.size() < Blocks.USUAL_BYTES && !runs.isEmpty() && runs.get(losers[0]).hasRow()) {
      int winner = losers[0];
      runs.get(winner).copyRow(block);
      advance(winner);
      for (int node = (losers.length + winner) / 2; node > 0; node /= 2) {
        winner = match(node, winner, losers[node]);
      }
      losers[0] = winner;
    }
    Blocks.end(block);
    blockRead = 0;
  }
}
