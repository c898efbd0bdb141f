package dev.tally.runs;

import dev.tally.bytes.ByteWriter;
import dev.tally.bytes.KeyOrder;
import dev.tally.input.Totals;
import dev.tally.results.Row;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * One shard of a result, which a worker sorts and saves for {@link MergedRows}. The file is a
 * series of blocks. Each has the cells that all its rows start with, and then each row's sort key
 * and other cells.
 */
public final class SortedRun {
  static final String PREFIX = "sorted-";

  /** In place of one plus the length of the cell that ends a key. */
  static final int NO_CELL = 0;

  private static final int FETCHED_AT_ONCE = 64;

  /** Adds the rows to the run, in one group or several. */
  @FunctionalInterface
  public interface Content {
    void add() throws IOException;
  }

  private final ByteWriter block = new ByteWriter();
  private final ByteWriter records = new ByteWriter();
  private final KeyOrder sorter = new KeyOrder();
  private OutputStream file = OutputStream.nullOutputStream();
  private int[] keyStarts = new int[64];
  private int[] keyEnds = new int[64];
  private int[] recordStarts = new int[64];
  private int size;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the fetches.
  private int fetched;

  /** Saves the rows and the totals under the shard's number. Another shard may follow. */
  public void save(Scratch scratch, int shard, Totals totals, Content rows) throws IOException {
    scratch.write(
        Scratch.numbered(PREFIX, shard),
        out -> {
          file = new BufferedOutputStream(out, 2 * BlockReader.BLOCK_BYTES);
          rows.add();
          endGroup(new Row());
          BlockReader.begin(block);
          writeBlock();
          file.flush();
        });
    scratch.writeTotals(shard, totals);
  }

  /** Adds a row, which will sort by the bytes of {@code sortKey}. Both are copied. */
  public void add(ByteWriter sortKey, Row row) {
    append(sortKey, NO_CELL, row);
  }

  /** Adds a row whose first cell is the last so many bytes of its key, and is kept only there. */
  public void add(ByteWriter sortKey, int cellLength, Row otherCells) {
    append(sortKey, cellLength + 1, otherCells);
  }

  private void append(ByteWriter sortKey, int cellInKey, Row row) {
    if (size + 1 == recordStarts.length) {
      keyStarts = Arrays.copyOf(keyStarts, 2 * size);
      keyEnds = Arrays.copyOf(keyEnds, 2 * size);
      recordStarts = Arrays.copyOf(recordStarts, 2 * size);
    }
    records.putSized(sortKey.array(), 0, sortKey.size());
    keyEnds[size] = records.size();
    keyStarts[size] = records.size() - sortKey.size();
    row.writeTo(records.putVarLong(cellInKey));
    recordStarts[++size] = records.size();
  }

  /** Writes out the rows so far, each behind these cells. All later rows must sort after them. */
  public void endGroup(Row leadingCells) throws IOException {
    int[] order = sorter.sort(records.array(), keyStarts, keyEnds, size);
    for (int at = 0; at < size; ) {
      BlockReader.begin(block);
      leadingCells.writeTo(block);
      do {
        if (at % FETCHED_AT_ONCE == 0) {
          fetch(order, at, Math.min(size, at + FETCHED_AT_ONCE));
        }
        block.put(records.array(), recordStarts[order[at]], recordStarts[order[at] + 1]);
      } while (++at < size && block.size() < BlockReader.BLOCK_BYTES);
      writeBlock();
    }
    records.clear();
    size = 0;
  }

  /** Brings scattered rows into the processor's cache side by side. */
  private void fetch(int[] order, int from, int to) {
    int sum = 0;
    for (int at = from; at < to; at++) {
      sum += recordStarts[order[at]];
    }
    for (int at = from; at < to; at++) {
      sum += records.array()[recordStarts[order[at]]];
    }
    fetched = sum;
  }

  private void writeBlock() throws IOException {
    BlockReader.end(block);
    block.drainTo(file);
  }
}
