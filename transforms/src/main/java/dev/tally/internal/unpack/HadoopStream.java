package dev.tally.internal.unpack;

import dev.tally.internal.files.RawBytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import org.apache.hadoop.fs.FSInputStream;

/** A channel as the buffered, seekable stream that Hadoop reads, a few bytes at a time. */
final class HadoopStream extends FSInputStream {
  private static final int BUFFER_SIZE = 64 << 10;

  private final SeekableByteChannel channel;
  private final long size;
  private final ByteBuffer buffer;

  /** Where in the file the buffer starts. */
  private long base;

  HadoopStream(SeekableByteChannel channel) throws IOException {
    this.channel = channel;
    this.size = channel.size();
    this.buffer = ByteBuffer.allocate((int) Math.min(BUFFER_SIZE, size)).limit(0);
  }

  @Override
  public long getPos() {
    return base + buffer.position();
  }

  @Override
  public void seek(long position) {
    if (position >= base && position <= base + buffer.limit()) {
      buffer.position((int) (position - base));
    } else {
      base = position;
      buffer.limit(0);
    }
  }

  @Override
  public boolean seekToNewSource(long position) {
    return false;
  }

  @Override
  public int read() throws IOException {
    return buffer.hasRemaining() || refill() ? buffer.get() & 0xFF : -1;
  }

  @Override
  public int read(byte[] into, int from, int length) throws IOException {
    if (length > 0 && !buffer.hasRemaining() && !refill()) {
      return -1;
    }
    int count = Math.min(length, buffer.remaining());
    buffer.get(into, from, count);
    return count;
  }

  private boolean refill() throws IOException {
    base = getPos();
    buffer.clear();
    if (base < size) {
      channel.position(base).read(buffer);
      RawBytes.count(buffer.position());
    }
    return buffer.flip().hasRemaining();
  }
}
