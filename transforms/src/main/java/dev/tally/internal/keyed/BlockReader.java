package dev.tally.internal.keyed;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.Swar;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;

/** Reads a stream of {@link Blocks}. */
public final class BlockReader implements Closeable {
  private final InputStream in;
  private byte[] bytes = new byte[Integer.BYTES];

  /** The next block's length, which is read together with the block before it. */
  private int length = -1;

  public BlockReader(InputStream in) {
    this.in = in;
  }

  /** Returns the next block, which is valid until the next call, and empty at the end. */
  public ByteReader next() throws IOException {
    if (length < 0) {
      read(0);
    }
    int size = length;
    if (size > 0) {
      read(size);
    }
    return new ByteReader(bytes, 0, size);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private void read(int size) throws IOException {
    int withNextLength = size + Integer.BYTES;
    bytes = withNextLength <= bytes.length ? bytes : new byte[withNextLength + 1024];
    IOUtils.readFully(in, bytes, 0, withNextLength);
    length = Swar.loadInt(bytes, size);
  }
}
