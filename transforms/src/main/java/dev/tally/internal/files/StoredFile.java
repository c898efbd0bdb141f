package dev.tally.internal.files;

import dev.tally.internal.bytes.BulkInputStream;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.errors.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.NoSuchFileException;

/**
 * A file in a {@link FileStore} that all workers reach.
 *
 * @param location its path there
 */
record StoredFile(String name, String location, long size, boolean isSeekable)
    implements InputFile {
  static final int TAG = 0;

  static StoredFile readFrom(ByteReader in) {
    return new StoredFile(in.sizedText(), in.sizedText(), in.varLong(), in.varInt() == 1);
  }

  @Override
  public void writeTo(ByteWriter out) {
    out.putVarLong(TAG).putSized(name).putSized(location);
    out.putVarLong(size).putVarLong(isSeekable ? 1 : 0);
  }

  @Override
  public Content open() throws IOException {
    if (!isSeekable) {
      return new Content(new RawBytes(Channels.newInputStream(reach()), UNKNOWN_SIZE), null);
    }
    return new Content(PathNames.isRemote(location) ? open(0, size) : openToEnd(), null);
  }

  @Override
  public SeekableByteChannel channel() throws IOException {
    return unchanged((SeekableByteChannel) reach());
  }

  /** Files under /proc and /sys do not know their size, so it is only required to stay the same. */
  private InputStream openToEnd() throws IOException {
    SeekableByteChannel channel = channel();
    InputStream bytes = new RawBytes(Channels.newInputStream(channel), UNKNOWN_SIZE);
    return new BulkInputStream() {
      @Override
      protected int readSome(byte[] into, int from, int length) throws IOException {
        int count = bytes.read(into, from, length);
        if (count < 0) {
          unchanged(channel);
        }
        return count;
      }

      @Override
      public void close() throws IOException {
        bytes.close();
      }
    };
  }

  private ReadableByteChannel reach() throws IOException {
    try {
      return FileStore.at(location).channel(location);
    } catch (NoSuchFileException e) {
      throw new UnreadableException(
          "a worker cannot find "
              + location
              + "\nIt was removed, or is not on every machine."
              + " On a cluster, use a shared folder or hdfs://; for a pipe, name one in "
              + Setting.SPOOL_FOLDER
              + ".",
          e);
    } catch (IOException | IllegalArgumentException e) {
      if (!PathNames.isRemote(location)) {
        throw e;
      }
      throw new UnreadableException("a worker cannot open it (" + e.getMessage() + ")", e);
    }
  }

  /** Returns the channel if its file is still as large as when it was listed. */
  private SeekableByteChannel unchanged(SeekableByteChannel channel) throws IOException {
    long now = channel.size();
    if (now == size) {
      return channel;
    }
    channel.close();
    throw new UnreadableException(
        ("its size changed from " + size + " to " + now + " bytes while the job ran")
            + "\nRun the job on a copy, or pipe the file in.");
  }
}
