package dev.tally.runs;

import dev.tally.bytes.ByteReader;
import dev.tally.bytes.ByteWriter;
import dev.tally.bytes.KeyOrder;
import dev.tally.results.Row;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;

/** Steps through a saved {@link SortedRun}, holding one block of it. */
final class RunReader implements Closeable {
  private final BlockReader blocks;
  private ByteReader block = new ByteReader(new byte[0]);
  private boolean hasRow = true;
  private int leadStart;
  private int leadEnd;
  private int rowStart;
  private int keyStart;
  private int keyEnd;
  private long keyPrefix;
  private long keySequel;

  RunReader(String path) throws IOException {
    blocks = new BlockReader(Scratch.open(path));
  }

  /** Moves to the next row. Without one, the run sorts after all others. */
  void advance() throws IOException {
    if (!block.hasMore()) {
      block = blocks.next();
      if (!block.hasMore()) {
        hasRow = false;
        keyPrefix = -1;
        keySequel = -1;
        return;
      }
      leadStart = block.skipSized();
      leadEnd = block.position();
    }
    rowStart = block.position();
    keyStart = block.skipSized();
    keyEnd = block.position();
    keyPrefix = KeyOrder.prefix(block.array(), keyStart, keyEnd);
    keySequel = KeyOrder.prefix(block.array(), keyStart + Long.BYTES, keyEnd);
  }

  boolean hasRow() {
    return hasRow;
  }

  /** Copies the row for {@link #show}. This must come before the next advance. */
  void copyRow(ByteWriter out) {
    if (leadStart == leadEnd) {
      out.put(0);
    } else {
      out.putSized(block.array(), leadStart, leadEnd);
    }
    block.skipSized();
    out.put(block.array(), rowStart, block.position());
  }

  /** Makes a row show the cells of the next one that {@link #copyRow} copied. */
  static Row show(ByteReader copied, Row row) {
    row.showCellsOf(copied.array());
    showCells(copied, copied.varInt() + copied.position(), row);
    copied.skipSized();
    int keyEnd = copied.position();
    int end = copied.varInt() + copied.position();
    int cellInKey = copied.varInt();
    if (cellInKey != SortedRun.NO_CELL) {
      row.show(keyEnd - cellInKey + 1, keyEnd);
    }
    showCells(copied, end, row);
    return row;
  }

  boolean sortsBefore(RunReader other) {
    if (keyPrefix != other.keyPrefix) {
      return Long.compareUnsigned(keyPrefix, other.keyPrefix) < 0;
    }
    if (keySequel != other.keySequel) {
      return Long.compareUnsigned(keySequel, other.keySequel) < 0;
    }
    if (!hasRow || !other.hasRow) {
      return hasRow;
    }
    byte[] theirs = other.block.array();
    return Arrays.compareUnsigned(
            block.array(), keyStart, keyEnd, theirs, other.keyStart, other.keyEnd)
        < 0;
  }

  @Override
  public void close() throws IOException {
    blocks.close();
  }

  private static void showCells(ByteReader cells, int end, Row row) {
    while (cells.position() < end) {
      row.show(cells.skipSized(), cells.position());
    }
  }
}
