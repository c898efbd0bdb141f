package dev.tally.internal.files;

import dev.tally.internal.bytes.BulkInputStream;
import dev.tally.internal.bytes.ByteWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/**
 * A pipe that can be read from its start any number of times. Its copy grows as far as the furthest
 * reader goes, and no read waits for more than the pipe has at hand.
 */
final class GrowingCopy implements InputFile {
  private final String name;
  private final InputStream pipe;
  private final FileChannel copy;
  private long copied;
  private boolean ended;
  private @Nullable IOException failure;

  GrowingCopy(String name, InputStream pipe, FileChannel copy) {
    this.name = name;
    this.pipe = pipe;
    this.copy = copy;
  }

  /** Returns whether the copy holds all of the pipe, or throws what kept it from growing. */
  synchronized boolean isWhole() throws IOException {
    if (failure != null) {
      throw failure;
    }
    return ended;
  }

  @Override
  public String name() {
    return name;
  }

  /** Returns how much has been copied so far. */
  @Override
  public synchronized long size() {
    return copied;
  }

  @Override
  public void writeTo(ByteWriter out) {
    throw new IllegalStateException(name + " is not for workers until it is copied");
  }

  @Override
  public Content open() {
    return new Content(new FromStart(), null);
  }

  private synchronized int readAt(long position, byte[] into, int from, int length)
      throws IOException {
    ByteBuffer buffer = ByteBuffer.wrap(into, from, length);
    try {
      if (position < copied) {
        return copy.read(buffer, position);
      }
      int count = isWhole() ? -1 : pipe.read(into, from, length);
      ended = count < 0;
      buffer.limit(from + Math.max(0, count));
      while (buffer.hasRemaining()) {
        copied += copy.write(buffer);
      }
      return count;
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }

  private final class FromStart extends BulkInputStream {
    private long position;

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
      int count = readAt(position, into, from, length);
      position += Math.max(0, count);
      return count;
    }
  }
}
