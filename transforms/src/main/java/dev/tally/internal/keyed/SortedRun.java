package dev.tally.internal.keyed;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.KeyOrder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/**
 * One shard of a result, which a worker sorts and saves for a {@link Merge}. A row is written in
 * place: its sort key behind {@link #beginRow}, then its cells, each behind its length.
 *
 * <p>The file is a series of blocks. Each has the cells that all its rows start with, and then each
 * row behind the length of its key and its whole length.
 */
public final class SortedRun {
  /** Follows a key that holds no cell. Any other key is followed by its cell's length plus one. */
  public static final int NO_CELL = 0;

  private static final int FETCHED_AT_ONCE = 64;
  private static final int CACHE_LINE = 64;

  /** Adds the rows to the run, in one group or several. */
  @FunctionalInterface
  public interface Content {
    void add() throws IOException;
  }

  private final ByteWriter block = new ByteWriter();
  private final ByteWriter rows = new ByteWriter();
  private final KeyOrder sorter = new KeyOrder();
  private OutputStream file = OutputStream.nullOutputStream();

  /** Each row's start, and the end of its key. */
  private int[] bounds = new int[64];

  private int size;

  /** Of each fetched row: its start, the end of its key, and its end. */
  private final int[] fetchedBounds = new int[3 * FETCHED_AT_ONCE];

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the fetches.
  private int fetched;

  /** Writes the rows that {@code content} adds as a whole run. Another run may follow. */
  public void writeTo(OutputStream out, Content content) throws IOException {
    file = new BufferedOutputStream(out, 2 * Blocks.USUAL_BYTES);
    content.add();
    endGroup(List.of());
    Blocks.begin(block);
    writeBlock();
    file.flush();
  }

  /** Returns where to append the next row's key. Rows sort by the bytes of their keys. */
  public ByteWriter beginRow() {
    if (2 * size + 2 == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    bounds[2 * size++] = rows.size();
    return rows;
  }

  /** Ends the key, and returns where to append the cells. */
  public ByteWriter endKey() {
    return endKeyWithMark(NO_CELL);
  }

  /** Ends the key with the row's first cell, and returns where to append the others. */
  public ByteWriter endKeyWithCell(byte[] bytes, int from, int to) {
    rows.put(bytes, from, to);
    return endKeyWithMark(to - from + 1);
  }

  /** Writes out the rows so far, each behind these cells. All later rows must sort after them. */
  public void endGroup(List<String> leadingCells) throws IOException {
    ByteWriter lead = new ByteWriter();
    leadingCells.forEach(lead::putSized);
    bounds[2 * size] = rows.size();
    int[] order = sorter.sort(rows.array(), bounds, size);
    for (int at = 0; at < size; ) {
      Blocks.begin(block);
      block.putSized(lead.array(), 0, lead.size());
      do {
        if (at % FETCHED_AT_ONCE == 0) {
          fetch(order, at, Math.min(size - at, FETCHED_AT_ONCE));
        }
        copyRow(at % FETCHED_AT_ONCE);
      } while (++at < size && block.size() < Blocks.USUAL_BYTES);
      writeBlock();
    }
    rows.clear();
    size = 0;
  }

  private ByteWriter endKeyWithMark(int cellInKey) {
    bounds[2 * size - 1] = rows.size();
    return rows.putVarLong(cellInKey);
  }

  private void copyRow(int fetchedRow) {
    int start = fetchedBounds[3 * fetchedRow];
    block.putVarLong(fetchedBounds[3 * fetchedRow + 1] - start);
    block.putSized(rows.array(), start, fetchedBounds[3 * fetchedRow + 2]);
  }

  /** Brings scattered rows into the processor's cache side by side, with what a copy reads. */
  private void fetch(int[] order, int from, int count) {
    for (int row = 0; row < count; row++) {
      int at = 2 * order[from + row];
      fetchedBounds[3 * row] = bounds[at];
      fetchedBounds[3 * row + 1] = bounds[at + 1];
      fetchedBounds[3 * row + 2] = bounds[at + 2];
    }
    byte[] bytes = rows.array();
    int sum = 0;
    for (int row = 0; row < count; row++) {
      int start = fetchedBounds[3 * row];
      sum += bytes[start] + bytes[Math.min(start + CACHE_LINE - 1, bytes.length - 1)];
    }
    fetched = sum;
  }

  private void writeBlock() throws IOException {
    Blocks.end(block);
    block.drainTo(file);
  }
}
