package dev.tally.internal.files;

import dev.tally.internal.bytes.BulkInputStream;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.errors.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * A file on this machine, or on a disk that all workers mount at the same place.
 *
 * @param location its absolute path, or its URI if the path's bytes are not text in this locale
 */
record LocalFile(String name, String location, long size) implements InputFile {
  static final int TAG = 0;

  static LocalFile of(String name, Path path, long size) {
    String location = path.toAbsolutePath().toString();
    boolean garbled = location.indexOf('\uFFFD') >= 0;
    return new LocalFile(name, garbled ? path.toUri().toString() : location, size);
  }

  static LocalFile readFrom(ByteReader in) {
    return new LocalFile(in.sizedText(), in.sizedText(), in.varLong());
  }

  @Override
  public void writeTo(ByteWriter out) {
    out.putVarLong(TAG).putSized(name).putSized(location).putVarLong(size);
  }

  @Override
  public boolean isSeekable() {
    return true;
  }

  @Override
  public Content open() throws IOException {
    SeekableByteChannel channel = channel();
    InputStream bytes = new RawBytes(Channels.newInputStream(channel), UNKNOWN_SIZE);
    // Files under /proc and /sys do not know their size, so it is only required to stay the same.
    return new Content(
        new BulkInputStream() {
          @Override
          protected int readSome(byte[] into, int from, int length) throws IOException {
            int count = bytes.read(into, from, length);
            if (count < 0) {
              unchanged(channel, size);
            }
            return count;
          }

          @Override
          public void close() throws IOException {
            bytes.close();
          }
        },
        null);
  }

  @Override
  public SeekableByteChannel channel() throws IOException {
    try {
      return unchanged(FileChannel.open(PathNames.ofLocation(location)), size);
    } catch (NoSuchFileException e) {
      throw new UnreadableException(
          "a worker cannot find "
              + location
              + "\nIt was removed, or is not on every machine."
              + " On a cluster, use a shared folder or hdfs://; for a pipe, name one in "
              + Setting.SPOOL_FOLDER
              + ".",
          e);
    }
  }

  /** Returns the channel if its file is still as large as when it was listed. */
  static SeekableByteChannel unchanged(SeekableByteChannel channel, long size) throws IOException {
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
