package dev.tally.internal.files;

import dev.tally.internal.bytes.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.LongAdder;

/**
 * Bytes as they are stored or sent. It counts them, and sees that none that are due are missing.
 */
public final class RawBytes extends BulkInputStream {
  /** What is read stays in the processor's cache until it is checked and scanned. */
  private static final int LARGEST_READ = 256 << 10;

  private static final LongAdder TOTAL = new LongAdder();

  private final InputStream in;
  private final long length;
  private long position;

  /** Reads exactly {@code length} bytes, or all there are if that is unknown. */
  RawBytes(InputStream in, long length) {
    this.in = in;
    this.length = length;
  }

  /** Returns how many bytes of input this JVM has read, for showing progress. */
  public static long total() {
    return TOTAL.sum();
  }

  /** Counts bytes that a library read from a file's channel. */
  public static void count(long bytes) {
    TOTAL.add(bytes);
  }

  @Override
  protected int readSome(byte[] into, int from, int wanted) throws IOException {
    long left = length == InputFile.UNKNOWN_SIZE ? Long.MAX_VALUE : length - position;
    if (left == 0) {
      return -1;
    }
    int count;
    try {
      count = in.read(into, from, (int) Math.min(left, Math.min(wanted, LARGEST_READ)));
    } catch (IOException e) {
      throw new UnreadableException(
          "reading failed after " + position + " bytes (" + e.getMessage() + ")", e);
    }
    if (count >= 0) {
      position += count;
      count(count);
    } else if (length != InputFile.UNKNOWN_SIZE) {
      throw new UnreadableException("ended after " + position + " of " + length + " bytes");
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
