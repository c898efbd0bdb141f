package dev.tally.results.targets;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.tally.internal.files.PathNames;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;

/**
 * A hidden local folder in which files are made. Until they leave it, only their owner has access.
 */
public final class Stage implements Closeable {
  private static final Set<PosixFilePermission> PRIVATE =
      PosixFilePermissions.fromString("rw-------");

  private final Path folder;

  /** What the umask gives a new file here; empty where there are no such permissions. */
  private Set<PosixFilePermission> ordinary = Set.of();

  private boolean closed;

  private Stage(Path folder) {
    this.folder = folder;
  }

  /** Makes the folder and writes a byte in it, which finds a full disk before the job does. */
  static Stage in(Path parent) throws IOException {
    Stage stage = new Stage(Files.createTempDirectory(parent, ".tally-"));
    try {
      Path probe = Files.write(stage.path("probe"), new byte[1]);
      PosixFileAttributeView view = Files.getFileAttributeView(probe, PosixFileAttributeView.class);
      stage.ordinary = view == null ? Set.of() : view.readAttributes().permissions();
      Files.delete(probe);
      return stage;
    } catch (IOException e) {
      stage.close();
      throw e;
    }
  }

  static Stage temporary() throws IOException {
    return in(Path.of(System.getProperty("java.io.tmpdir")));
  }

  public Path path(String name) {
    return folder.resolve(name);
  }

  void write(String name, Target.Content content) throws IOException {
    try (OutputStream out = create(path(name))) {
      content.writeTo(out);
    }
  }

  /** Gives a finished file a name here, without copying it where the file system allows. */
  void adopt(String name, String textFile) throws IOException {
    if (!link(path(name), textFile)) {
      write(name, out -> TextFiles.copy(List.of(textFile), out));
    }
  }

  /** Gives a file the access of the one that it replaces, or else what a new file gets. */
  void reveal(String name, Path replaced) throws IOException {
    if (Files.isRegularFile(replaced)) {
      copyAccess(replaced, path(name));
    } else {
      permit(path(name), ordinary);
    }
  }

  /** Moves a file into place in one step. */
  void publish(String name, Path destination) throws IOException {
    Files.move(path(name), destination, ATOMIC_MOVE);
  }

  void copyAccess(Path from, Path to) throws IOException {
    if (ordinary.isEmpty()) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
    Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
    permissions.addAll(old.permissions());
    try {
      Files.setAttribute(to, "posix:group", old.group());
    } catch (IOException notAMember) {
      // What was granted to the old group is not meant for ours.
      permissions.removeAll(PosixFilePermissions.fromString("---rwx---"));
    }
    permit(to, permissions);
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    if (Files.exists(folder)) {
      PathUtils.deleteDirectory(folder);
    }
  }

  /** Ctrl-C closes from another thread, and no file may appear while that one deletes. */
  private synchronized OutputStream create(Path file) throws IOException {
    if (closed) {
      throw new IOException("interrupted");
    }
    Files.createDirectories(file.getParent());
    permit(Files.createFile(file), PRIVATE);
    return new FileOutputStream(file.toFile());
  }

  private synchronized boolean link(Path name, String textFile) {
    if (closed || PathNames.isRemote(textFile)) {
      return false;
    }
    try {
      Path source = Path.of(textFile);
      Files.createDirectories(name.getParent());
      // A file of the workers' user would stay theirs.
      if (!Files.getOwner(source).equals(Files.getOwner(folder))) {
        return false;
      }
      Files.createLink(name, source);
      return true;
    } catch (IOException | UnsupportedOperationException otherFileSystem) {
      return false;
    }
  }

  private void permit(Path file, Set<PosixFilePermission> permissions) throws IOException {
    try {
      if (!ordinary.isEmpty()) {
        Files.setPosixFilePermissions(file, permissions);
      }
    } catch (IOException refused) {
      // FAT and some shares give every file the same permissions and refuse to change them.
      if (!Files.getPosixFilePermissions(file).equals(ordinary)) {
        throw refused;
      }
    }
  }
}
