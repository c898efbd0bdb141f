package dev.tally.runs;

import dev.tally.bytes.ByteWriter;
import dev.tally.input.text.BulkInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The rows of some {@link SortedRun}s in one order, as blocks for a {@link BlockReader}. */
final class Merge extends BulkInputStream {
  private final List<String> paths;
  private final List<RunReader> opened = new ArrayList<>();
  private final ByteWriter block = new ByteWriter();
  private int blockRead;

  /** The runs that have rows left, as a binary heap. */
  private final RunReader[] heap;

  private int size;

  Merge(List<String> paths) {
    this.paths = paths;
    this.heap = new RunReader[paths.size()];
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
    IOUtils.close(opened.toArray(Closeable[]::new));
  }

  private void open() throws IOException {
    for (String path : paths) {
      RunReader run = new RunReader(path);
      opened.add(run);
      if (run.advance()) {
        heap[size++] = run;
      }
    }
    for (int parent = size / 2 - 1; parent >= 0; parent--) {
      siftDown(parent);
    }
  }

  private void fillBlock() throws IOException {
    BlockReader.begin(block);
    while (size > 0 && block.size() < BlockReader.BLOCK_BYTES) {
      heap[0].copyRow(block);
      if (!heap[0].advance()) {
        heap[0] = heap[--size];
      }
      siftDown(0);
    }
    BlockReader.end(block);
    blockRead = 0;
  }

  // PriorityQueue cannot replace its head, which would double the work for each row.
  private void siftDown(int from) {
    RunReader run = heap[from];
    int at = from;
    for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && heap[child + 1].sortsBefore(heap[child])) {
        child++;
      }
      if (!heap[child].sortsBefore(run)) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = run;
  }
}
