package dev.tally.internal.files;

import dev.tally.internal.errors.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.beam.sdk.io.fs.ResourceId;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/**
 * Copies pipes into files, which workers can split and read again. The files are removed on {@link
 * #close} or when the JVM exits, and are private where the file system allows.
 */
public final class Spool implements AutoCloseable {
  /** Reads as much of a pipe as a job can need. No more than that is copied. */
  @FunctionalInterface
  public interface Limit {
    void readEnough(InputFile pipe) throws IOException;
  }

  private static final int BUFFER_SIZE = 256 << 10;
  private static final String PREFIX = "tally-pipe-";

  private final String folder;
  private final @Nullable Limit limit;
  private final List<InputFile> cutShort = new ArrayList<>();
  private final List<IORunnable> removals = new ArrayList<>();
  private boolean hooked;

  /** Copies into a folder or Beam path, by default the JVM's temporary folder. */
  public Spool(@Nullable String folder, @Nullable Limit limit) {
    this.folder = folder != null ? folder : temporaryFolder();
    this.limit = limit;
  }

  /** Whether a file is the copy of a pipe that had more to give. */
  public boolean isCutShort(InputFile file) {
    return cutShort.contains(file);
  }

  InputFile copy(String name, InputStream pipe) throws IOException {
    try {
      if (limit != null) {
        return copyStart(name, pipe, limit);
      }
      return PathNames.isRemote(folder) ? copyToBeam(name, pipe) : copyLocally(name, pipe);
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
    Path file = createLocalFile(remote ? temporaryFolder() : folder);
    try (FileChannel copy =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      GrowingCopy start = new GrowingCopy(name, pipe, copy);
      needs.readEnough(start);
      boolean whole = start.isWhole();
      InputFile result =
          remote
              ? copyToBeam(name, Channels.newInputStream(copy.position(0)))
              : LocalFile.of(name, file, start.size());
      if (!whole) {
        cutShort.add(result);
      }
      return result;
    }
  }

  private static String temporaryFolder() {
    return System.getProperty("java.io.tmpdir");
  }

  private InputFile copyLocally(String name, InputStream pipe) throws IOException {
    Path file = createLocalFile(folder);
    try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.WRITE)) {
      return LocalFile.of(name, file, transfer(pipe, out));
    }
  }

  /** The hook comes first and waits for this method, so Ctrl-C cannot fall between the two. */
  private synchronized Path createLocalFile(String parent) throws IOException {
    closeOnExit();
    Path file = Files.createTempFile(Files.createDirectories(PathNames.local(parent)), PREFIX, "");
    removeLater(() -> Files.deleteIfExists(file));
    return file;
  }

  private InputFile copyToBeam(String name, InputStream pipe) throws IOException {
    RemoteFiles files = RemoteFiles.at(folder);
    String own = RemoteNames.in(folder, PREFIX + UUID.randomUUID());
    String file = RemoteNames.in(own, "copy");
    ResourceId id = RemoteNames.file(file);
    removeLater(() -> files.deleteFolder(own));
    files.createPrivateFolder(own);
    try (OutputStream out = files.create(file)) {
      return new BeamFile(name, id, transfer(pipe, out), true);
    }
  }

  private static long transfer(InputStream pipe, OutputStream out) throws IOException {
    return IOUtils.copyLarge(pipe, out, new byte[BUFFER_SIZE]);
  }

  private synchronized void removeLater(IORunnable removal) {
    closeOnExit();
    removals.add(removal);
  }

  private synchronized void closeOnExit() {
    if (!hooked) {
      hooked = true;
      Runtime.getRuntime().addShutdownHook(new Thread(this::close, "tally-spool"));
    }
  }

  @Override
  public synchronized void close() {
    removals.forEach(removal -> IOUtils.closeQuietly(removal::run));
    removals.clear();
  }
}
