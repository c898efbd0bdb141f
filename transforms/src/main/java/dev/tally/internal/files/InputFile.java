package dev.tally.internal.files;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.Lookahead;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** One file of the input, as it was when it was listed. */
public sealed interface InputFile permits StoredFile, WebFile, GrowingCopy {
  long UNKNOWN_SIZE = -1;

  /**
   * A file's bytes.
   *
   * @param charset the one that its server announced
   */
  record Content(InputStream bytes, @Nullable Charset charset) {}

  /** Returns what the user calls it. */
  String name();

  /** Returns where it is, without anything secret. */
  default String location() {
    return name();
  }

  long size();

  /** Whether {@link #channel}, {@link #head} and ranges are on offer. */
  default boolean isSeekable() {
    return false;
  }

  default SeekableByteChannel channel() throws IOException {
    throw new IllegalStateException(name() + " can only be read from its start");
  }

  /** Opens the whole file. */
  Content open() throws IOException;

  /** Opens {@code [from, to)}, which lies within the file. */
  default InputStream open(long from, long to) throws IOException {
    SeekableByteChannel channel = channel();
    try {
      if (from >= to) {
        return new RawBytes(Channels.newInputStream(channel), 0);
      }
      return new RawBytes(Channels.newInputStream(channel.position(from)), to - from);
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  /** Returns the first bytes, which tell the file's format and encoding. */
  default Lookahead head() throws IOException {
    try (InputStream in = open(0, size())) {
      return Lookahead.of(in);
    }
  }

  void writeTo(ByteWriter out);

  static InputFile readFrom(ByteReader in) {
    return in.varInt() == StoredFile.TAG ? StoredFile.readFrom(in) : new WebFile(in.sizedText());
  }
}
