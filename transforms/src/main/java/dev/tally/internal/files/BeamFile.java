package dev.tally.internal.files;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.fs.ResourceId;
import org.apache.beam.sdk.util.SerializableUtils;

/** A file on one of Beam's file systems, such as HDFS. */
record BeamFile(String name, ResourceId id, long size, boolean isSeekable) implements InputFile {
  static final int TAG = 1;

  static BeamFile readFrom(ByteReader in) {
    byte[] id = Arrays.copyOfRange(in.array(), in.skipSized(), in.position());
    return new BeamFile(
        in.sizedText(),
        (ResourceId) SerializableUtils.deserializeFromByteArray(id, "a file's id"),
        in.varLong(),
        in.varInt() == 1);
  }

  @Override
  public void writeTo(ByteWriter out) {
    // An id does not survive a trip through its text: HDFS would escape a space twice.
    byte[] serialized = SerializableUtils.serializeToByteArray(id);
    out.putVarLong(TAG).putSized(serialized, 0, serialized.length);
    out.putSized(name).putVarLong(size).putVarLong(isSeekable ? 1 : 0);
  }

  @Override
  public String location() {
    return RemoteNames.of(id);
  }

  @Override
  public Content open() throws IOException {
    return new Content(
        isSeekable ? open(0, size) : new RawBytes(Channels.newInputStream(reach()), UNKNOWN_SIZE),
        null);
  }

  @Override
  public SeekableByteChannel channel() throws IOException {
    return LocalFile.unchanged((SeekableByteChannel) reach(), size);
  }

  private ReadableByteChannel reach() throws IOException {
    try {
      return FileSystems.open(id);
    } catch (IOException | IllegalArgumentException e) {
      throw new UnreadableException("a worker cannot open it (" + e.getMessage() + ")", e);
    }
  }
}
