package dev.tally.internal.keyed;

import dev.tally.internal.bytes.BulkInputStream;
import dev.tally.internal.files.NamelessFile;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;

/**
 * A file that one thread appends payloads to and any thread reads. It loses its name when it is
 * opened, so not even a killed process leaves it behind, and its space is free once it is closed or
 * no payload refers to it.
 */
final class SpillFile implements Closeable {
  private static final int BUFFER_BYTES = 1 << 13;

  /** Java copies each transfer whole into native memory, so they stay within the cache. */
  private static final int MOST_AT_ONCE = 1 << 17;

  private final FileChannel channel;
  private final OutputStream appender = new BufferedOutputStream(new Appender(), BUFFER_BYTES);
  private long size;

  SpillFile(Path folder) throws IOException {
    channel = NamelessFile.in(folder);
  }

  long size() {
    return size;
  }

  void append(List<Packed> parts) throws IOException {
    Payload.write(parts, appender);
    appender.flush();
  }

  /** Reads what was appended when the file had this size. */
  List<Packed> readAt(long offset) throws IOException {
    return Payload.read(new BufferedInputStream(new Reader(offset), BUFFER_BYTES));
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private final class Appender extends OutputStream {
    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value});
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      for (int at = from, end = from + length; at < end; ) {
        int count =
            channel.write(ByteBuffer.wrap(bytes, at, Math.min(MOST_AT_ONCE, end - at)), size);
        at += count;
        size += count;
      }
    }
  }

  private final class Reader extends BulkInputStream {
    private long position;

    private Reader(long position) {
      this.position = position;
    }

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
      int count =
          channel.read(ByteBuffer.wrap(into, from, Math.min(MOST_AT_ONCE, length)), position);
      position += Math.max(0, count);
      return count;
    }
  }
}
