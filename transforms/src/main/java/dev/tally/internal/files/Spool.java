package dev.tally.internal.files;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.tally.internal.errors.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Copies pipes into files, which workers can split and read again. Each lies in a {@link
 * PrivateFolder}.
 */
public final class Spool implements AutoCloseable {
  /** Reads as much of a pipe as a job can need. No more than that is copied. */
  @FunctionalInterface
  public interface Limit {
    void readEnough(InputFile pipe) throws IOException;
  }

  private static final int BUFFER_SIZE = 256 << 10;
  private static final String COPY = "copy";

  private final String folder;
  private final @Nullable Limit limit;
  private final List<InputFile> cutShort = new ArrayList<>();
  private final List<PrivateFolder> folders = new ArrayList<>();

  /** Copies into a folder or Beam path, by default the JVM's temporary folder. */
  public Spool(@Nullable String folder, @Nullable Limit limit) {
    this.folder = folder != null ? folder : PathNames.temporaryFolder();
    this.limit = limit;
  }

  /** Whether a file is the copy of a pipe that had more to give. */
  public boolean isCutShort(InputFile file) {
    return cutShort.contains(file);
  }

  InputFile copy(String name, InputStream pipe) throws IOException {
    try {
      return limit != null ? copyStart(name, pipe, limit) : copyAll(name, pipe);
    } catch (IOException | IllegalArgumentException e) {
      throw new UnreadableException(
          ("cannot be copied into " + folder + " (" + Reasons.of(e) + ")")
              + "\nName a folder with room for it in "
              + Setting.SPOOL_FOLDER
              + ".",
          e);
    }
  }

  private InputFile copyStart(String name, InputStream pipe, Limit needs) throws IOException {
    boolean remote = PathNames.isRemote(folder);
    PrivateFolder own = newFolder(remote ? PathNames.temporaryFolder() : folder);
    own.create(COPY).close();
    String file = own.path(COPY);
    try (FileChannel copy = FileChannel.open(PathNames.ofLocation(file), READ, WRITE)) {
      GrowingCopy start = new GrowingCopy(name, pipe, copy);
      needs.readEnough(start);
      boolean whole = start.isWhole();
      InputFile result =
          remote
              ? copyAll(name, Channels.newInputStream(copy.position(0)))
              : new StoredFile(name, file, start.size(), true);
      if (!whole) {
        cutShort.add(result);
      }
      return result;
    }
  }

  private InputFile copyAll(String name, InputStream pipe) throws IOException {
    PrivateFolder own = newFolder(folder);
    try (OutputStream out = own.create(COPY)) {
      long size = IOUtils.copyLarge(pipe, out, new byte[BUFFER_SIZE]);
      return new StoredFile(name, own.path(COPY), size, true);
    }
  }

  private PrivateFolder newFolder(String parent) throws IOException {
    PrivateFolder made = PrivateFolder.in(parent, "tally-pipe-");
    folders.add(made);
    return made;
  }

  @Override
  public void close() {
    folders.forEach(IOUtils::closeQuietly);
  }
}
