package dev.tally.results.formats;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.results.Row;
import java.io.IOException;
import java.io.OutputStream;

/** Writes each row as a line, in large blocks. */
final class LineWriter implements RowWriter {
  private static final int BLOCK_BYTES = 1 << 16;

  /** Appends a row's line, without its end. */
  @FunctionalInterface
  interface Line {
    void append(Row row, ByteWriter out);
  }

  private final ByteWriter block = new ByteWriter(2 * BLOCK_BYTES);
  private final Line line;
  private final OutputStream out;

  LineWriter(Line line, OutputStream out) {
    this.line = line;
    this.out = out;
  }

  @Override
  public void write(Row row) throws IOException {
    line.append(row, block);
    if (block.put('\n').size() >= BLOCK_BYTES) {
      block.drainTo(out);
    }
  }

  @Override
  public void finish() throws IOException {
    block.drainTo(out);
  }
}
