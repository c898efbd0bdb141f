package dev.tally.internal.keyed;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.KeyOrder;
import dev.tally.internal.files.FileStore;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;

/** Steps through a saved {@link SortedRun}, holding one block of it. */
final class RunReader implements Closeable {
  private static final int FETCHED_AHEAD = 128;

  private final BlockReader blocks;
  private ByteReader block = new ByteReader(new byte[0]);
  private boolean hasRow = true;
  private int leadStart;
  private int leadEnd;
  private int rowStart;
  private int keyStart;
  private int keyEnd;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the fetch.
  private int fetched;

  RunReader(String path) throws IOException {
    blocks = new BlockReader(FileStore.at(path).open(path));
  }

  /** Moves to the next row. Without one, the run sorts after all others. */
  void advance() throws IOException {
    if (!block.hasMore()) {
      block = blocks.next();
      if (!block.hasMore()) {
        hasRow = false;
        return;
      }
      leadStart = block.skipSized();
      leadEnd = block.position();
    }
    rowStart = block.position();
    int keyLength = block.varInt();
    keyStart = block.skipSized();
    keyEnd = keyStart + keyLength;
    // The processor cannot follow so many runs, so it is shown what comes next.
    fetched = block.array()[Math.min(keyStart + FETCHED_AHEAD, block.array().length - 1)];
  }

  /** Returns 63 bits of the key from a byte on, as a number that sorts as they do. */
  long keyBits(int from) {
    return hasRow ? KeyOrder.prefix(block.array(), keyStart + from, keyEnd) >>> 1 : Long.MAX_VALUE;
  }

  boolean hasRow() {
    return hasRow;
  }

  /** Copies the row as {@link Merge} gives it. This must come before the next advance. */
  void copyRow(ByteWriter out) {
    if (leadStart == leadEnd) {
      out.put(0);
    } else {
      out.putSized(block.array(), leadStart, leadEnd);
    }
    out.put(block.array(), rowStart, block.position());
  }

  boolean sortsBefore(RunReader other) {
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
}
