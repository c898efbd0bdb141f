package dev.tally.internal.unpack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.Lookahead;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.serializer.WritableSerialization;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads a Hadoop SequenceFile's records. Those between two sync marks belong to the range that
 * holds the first of the marks.
 */
final class SequenceFiles implements Closeable {
  private static final int MAGIC_LENGTH = 4;

  /** Records are numbered from their sync mark's offset, with this many bits for those after it. */
  private static final int RECORD_BITS = 22;

  private final String path;
  private final Unpacker unpacker;
  private final long size;
  private final SequenceFile.Reader reader;
  private final Writable key;
  private final Writable value;

  private SequenceFiles(String path, SeekableByteChannel channel, Unpacker unpacker)
      throws IOException {
    this.path = path;
    this.unpacker = unpacker;
    size = channel.size();
    FSDataInputStream in = new FSDataInputStream(new HadoopStream(channel));
    in.seek(MAGIC_LENGTH);
    Text.skip(in);
    value = newValue(Text.readString(in));
    Configuration configuration = new Configuration(false);
    configuration.set("io.serializations", WritableSerialization.class.getName());
    try {
      reader =
          new SequenceFile.Reader(
              configuration, SequenceFile.Reader.stream(in), SequenceFile.Reader.length(size));
      key = newKey(reader.getKeyClass().asSubclass(Writable.class), configuration);
    } catch (RuntimeException e) {
      // A key class or a codec that Hadoop does not have here.
      throw unpacker.refuse(path, "a SequenceFile that cannot be read (" + e.getMessage() + ")");
    }
  }

  static boolean unpack(
      String path, SeekableByteChannel channel, long from, long to, Unpacker unpacker)
      throws IOException {
    try (SequenceFiles file = new SequenceFiles(path, channel, unpacker)) {
      return file.visit(from, to);
    }
  }

  private Writable newValue(String className) throws IOException {
    if (className.equals(Text.class.getName())) {
      return new Text();
    }
    if (className.equals(BytesWritable.class.getName())) {
      return new BytesWritable();
    }
    throw unpacker.refuse(
        path, "a SequenceFile of " + className + " values\nOnly Text and BytesWritable are text.");
  }

  private static Writable newKey(Class<? extends Writable> type, Configuration configuration) {
    return type == NullWritable.class
        ? NullWritable.get()
        : ReflectionUtils.newInstance(type, configuration);
  }

  private boolean visit(long from, long to) throws IOException {
    long firstRecord = reader.getPosition();
    if (to <= firstRecord && to < size) {
      return true;
    }
    if (from > firstRecord) {
      syncFrom(from);
    }
    while (true) {
      long offset = reader.getPosition();
      if (!next(offset)) {
        return true;
      }
      if (reader.syncSeen() || offset == firstRecord) {
        if (offset >= to) {
          return true;
        }
        unpacker.numberFrom(offset << RECORD_BITS);
      }
      BinaryComparable text = (BinaryComparable) value;
      if (!unpacker.document(path, keyName(), Lookahead.of(text.getBytes(), text.getLength()))) {
        return false;
      }
    }
  }

  private void syncFrom(long offset) throws IOException {
    try {
      reader.sync(offset);
    } catch (EOFException e) {
      reader.seek(size);
    }
  }

  private boolean next(long offset) throws IOException {
    boolean found;
    try {
      found = reader.next(key, value);
    } catch (RuntimeException | InternalError e) {
      throw new IOException("a record after byte " + offset + " cannot be decoded", e);
    }
    // Hadoop takes half a block for the end of the file.
    if (!found && reader.isBlockCompressed() && offset < size) {
      throw new EOFException("its last block is not whole");
    }
    return found;
  }

  private @Nullable String keyName() {
    if (key instanceof BinaryComparable bytes) {
      return new String(bytes.getBytes(), 0, bytes.getLength(), UTF_8);
    }
    return key instanceof NullWritable ? null : key.toString();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
