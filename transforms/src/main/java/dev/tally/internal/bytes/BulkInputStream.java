package dev.tally.internal.bytes;

import java.io.IOException;
import java.io.InputStream;

/** A stream that is written for reads of many bytes. */
public abstract class BulkInputStream extends InputStream {
  /** Reads at least one byte and at most {@code length}, which is not 0, or returns -1. */
  protected abstract int readSome(byte[] into, int from, int length) throws IOException;

  @Override
  public final int read(byte[] into, int from, int length) throws IOException {
    return length == 0 ? 0 : readSome(into, from, length);
  }

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return readSome(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }
}
