package dev.tally.internal.unpack;

import dev.tally.internal.bytes.Lookahead;
import dev.tally.internal.bytes.ReadAhead;
import dev.tally.internal.files.InputFile;
import dev.tally.internal.files.NamelessFile;
import dev.tally.internal.files.PathNames;
import dev.tally.internal.files.Reasons;
import dev.tally.internal.files.UnreadableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.apache.commons.io.output.TaggedOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Streams the documents of a file, through any layers of compression and archives. Each format has
 * a class of its own, so that its library loads only when a file needs it.
 */
public final class Unpacker {
  /** Receives a file's documents in order. */
  @FunctionalInterface
  public interface Visitor {
    /** Returns whether to go on. */
    boolean visit(Member member) throws IOException;

    /** Learns of an archive's entry that is a link or a special file, and so is not read. */
    default void passOver(long position, String path) {}
  }

  /** An archive can be made to hold itself. */
  private static final int MOST_LAYERS = 8;

  private final InputFile file;
  private final long from;
  private final long to;
  private final Visitor visitor;
  private @Nullable Charset charset;
  private long position;
  private int layers;

  private Unpacker(InputFile file, long from, long to, Visitor visitor) {
    this.file = file;
    this.from = from;
    this.to = to;
    this.visitor = visitor;
  }

  /**
   * Visits the documents that belong to bytes {@code [from, to)} of a zip archive or SequenceFile,
   * or all of any other file, and returns whether the visitor wants more.
   */
  public static boolean visit(InputFile file, long from, long to, Visitor visitor)
      throws IOException {
    Unpacker unpacker = new Unpacker(file, from, to, visitor);
    InputFile.Content content = file.open();
    try (InputStream bytes = content.bytes()) {
      unpacker.charset = content.charset();
      return unpacker.unpack(file.name(), bytes);
    }
  }

  boolean unpack(String path, InputStream in) throws IOException {
    if (++layers > MOST_LAYERS) {
      throw refuse(path, "packed more than " + MOST_LAYERS + " layers deep\nUnpack it first.");
    }
    Lookahead bytes = Lookahead.of(in);
    FileKind format = FileKind.of(bytes);
    boolean wanted =
        switch (format) {
          case TEXT -> document(path, null, bytes);
          case GZIP, BZIP2, ZSTD -> decompress(path, format, bytes);
          case TAR -> TarArchive.unpack(path, bytes, this);
          case ZIP, SEQUENCE_FILE -> unpackSeekable(path, format, bytes);
          default -> throw refuse(path, format.refusal());
        };
    layers--;
    return wanted;
  }

  boolean document(String path, @Nullable String key, Lookahead bytes) throws IOException {
    return visitor.visit(new Member(position++, path, key, bytes, charset));
  }

  void passOver(String path) {
    visitor.passOver(position, path);
  }

  /** Whether the archive being read is the file itself, which may be split. */
  boolean isOutermost() {
    return layers == 1;
  }

  /** Numbers the next documents from a landmark that a reader of any split would find. */
  void numberFrom(long landmark) {
    if (isOutermost()) {
      position = landmark;
    }
  }

  /** Returns an error that names the member, if the fault is not with the file itself. */
  UnreadableException refuse(String path, String reason) {
    int prefix = file.name().length() + 1;
    return new UnreadableException(
        path.length() > prefix ? path.substring(prefix) + ": " + reason : reason);
  }

  private boolean decompress(String path, FileKind format, Lookahead bytes) throws IOException {
    try (InputStream text = new ReadAhead(Decompressors.open(format, bytes))) {
      return unpack(path, text);
    }
  }

  private boolean unpackSeekable(String path, FileKind format, Lookahead bytes) throws IOException {
    long start = isOutermost() ? from : 0;
    long end = isOutermost() ? to : Long.MAX_VALUE;
    try (SeekableByteChannel channel =
        isOutermost() && file.isSeekable() ? file.channel() : copy(path, bytes)) {
      if (format == FileKind.ZIP) {
        return ZipArchive.unpack(path, channel, start, end, this);
      }
      if (isOutermost() && file.isSeekable() && end == Long.MAX_VALUE) {
        HadoopChecksums.checkEnd(file);
      }
      try {
        return SequenceFiles.unpack(path, channel, start, end, this);
      } catch (NoClassDefFoundError e) {
        throw refuse(
            path,
            ("a SequenceFile, and the class " + e.getMessage() + " is missing")
                + "\nAdd hadoop-client-api, hadoop-client-runtime and the file's codec"
                + " to the class path.");
      }
    }
  }

  /** Copies a stream into a private file that goes when the channel or the process does. */
  private SeekableByteChannel copy(String path, InputStream bytes) throws IOException {
    Path folder = Path.of(PathNames.temporaryFolder());
    FileChannel copy;
    try {
      copy = NamelessFile.in(folder);
    } catch (IOException e) {
      throw noRoom(path, folder, e);
    }
    TaggedOutputStream out = new TaggedOutputStream(Channels.newOutputStream(copy));
    try {
      bytes.transferTo(out);
      return copy.position(0);
    } catch (IOException e) {
      copy.close();
      throw out.isCauseOf(e) ? noRoom(path, folder, e) : e;
    }
  }

  private UnreadableException noRoom(String path, Path folder, IOException cause) {
    return refuse(
        path,
        ("cannot be copied into " + folder + " (" + Reasons.of(cause) + ")")
            + "\nSave it as a plain file first, or name a folder with room for it in"
            + " JAVA_OPTS=-Djava.io.tmpdir=FOLDER.");
  }
}
