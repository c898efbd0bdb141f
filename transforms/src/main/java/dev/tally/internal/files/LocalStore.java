package dev.tally.internal.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.tally.internal.files.FileEntry.Kind;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Local files. Beam's own local file system reads a path as a glob and sets no permissions. */
final class LocalStore implements FileStore {
  static final FileStore INSTANCE = new LocalStore();

  private static final boolean HAS_PERMISSIONS =
      Path.of("").getFileSystem().supportedFileAttributeViews().contains("posix");

  private LocalStore() {}

  @Override
  public String resolve(String folder, String name) {
    return PathNames.locationOf(path(folder).resolve(name));
  }

  @Override
  public @Nullable FileEntry find(String path) throws IOException {
    return Files.exists(path(path)) ? entry(path(path)) : null;
  }

  @Override
  public List<FileEntry> list(String folder, String prefix) throws IOException {
    List<FileEntry> entries = new ArrayList<>();
    if (Files.isDirectory(path(folder))) {
      try (DirectoryStream<Path> all = Files.newDirectoryStream(path(folder))) {
        for (Path child : all) {
          try {
            if (child.getFileName().toString().startsWith(prefix)) {
              entries.add(entry(child));
            }
          } catch (NoSuchFileException goneAlready) {
            // Another program's temporary file, say.
          }
        }
      }
    }
    return entries;
  }

  @Override
  public ReadableByteChannel channel(String file) throws IOException {
    return FileChannel.open(path(file));
  }

  @Override
  public OutputStream create(String file) throws IOException {
    return Files.newOutputStream(path(file));
  }

  @Override
  public OutputStream createPrivate(String file) throws IOException {
    return Files.newOutputStream(Files.createFile(path(file), permitting("rw-------")), WRITE);
  }

  @Override
  public void createFolder(String folder) throws IOException {
    Files.createDirectories(path(folder));
  }

  @Override
  public void createPrivateFolder(String folder) throws IOException {
    Path path = path(folder);
    Files.createDirectories(Objects.requireNonNull(path.getParent()));
    Files.createDirectory(path, permitting("rwx------"));
  }

  /** Also moves a folder. The one above must exist, so that no worker brings back a removed one. */
  @Override
  public void rename(String from, String to) throws IOException {
    Files.move(path(from), path(to), ATOMIC_MOVE);
  }

  @Override
  public boolean canAdopt(String file, String folder) throws IOException {
    return !PathNames.isRemote(file)
        && Files.getOwner(path(file)).equals(Files.getOwner(path(folder)))
        && Files.getFileStore(path(file)).equals(Files.getFileStore(path(folder)));
  }

  @Override
  public void adopt(String file, String name) throws IOException {
    try {
      Files.createLink(path(name), path(file));
    } catch (IOException | UnsupportedOperationException hasNoLinks) {
      Files.move(path(file), path(name));
    }
  }

  /** Changes only what differs: FAT and some shares treat all files alike and refuse a change. */
  @Override
  public void copyAccess(String from, String to) throws IOException {
    Path file = path(to);
    if (!HAS_PERMISSIONS) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(path(from), PosixFileAttributes.class);
    PosixFileAttributes now = Files.readAttributes(file, PosixFileAttributes.class);
    Set<PosixFilePermission> permissions = new HashSet<>(old.permissions());
    try {
      if (!now.group().equals(old.group())) {
        Files.setAttribute(file, "posix:group", old.group());
      }
    } catch (IOException notAMember) {
      // What was granted to the old group is not meant for ours.
      permissions.removeAll(PosixFilePermissions.fromString("---rwx---"));
    }
    if (!now.permissions().equals(permissions)) {
      Files.setPosixFilePermissions(file, permissions);
    }
  }

  @Override
  public void delete(String file) throws IOException {
    Files.delete(path(file));
  }

  @Override
  public void deleteFolder(String folder) throws IOException {
    // Under another name, workers that are still running can add nothing to it.
    File named = path(folder).toFile();
    File renamed = new File(named + "-old");
    File doomed = named.renameTo(renamed) ? renamed : named;
    // An engine may be removing its own files from it, so only a second failure counts.
    if (!FileUtils.deleteQuietly(doomed)) {
      FileUtils.deleteDirectory(doomed);
    }
  }

  private static FileEntry entry(Path path) throws IOException {
    BasicFileAttributes found =
        Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
    boolean isLink = found.isSymbolicLink();
    if (isLink && Files.exists(path)) {
      found = Files.readAttributes(path, BasicFileAttributes.class);
    }
    Object identity = found.fileKey() != null ? found.fileKey() : path.toFile().getCanonicalPath();
    String name = String.valueOf(path.getFileName());
    return new FileEntry(
        name, PathNames.locationOf(path), kind(found), found.size(), true, isLink, identity, null);
  }

  private static Kind kind(BasicFileAttributes found) {
    if (found.isSymbolicLink()) {
      return Kind.BROKEN_LINK;
    } else if (found.isDirectory()) {
      return Kind.FOLDER;
    }
    return found.isRegularFile() ? Kind.FILE : Kind.SPECIAL;
  }

  private static FileAttribute<?>[] permitting(String mode) {
    FileAttribute<?> only =
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode));
    return HAS_PERMISSIONS ? new FileAttribute<?>[] {only} : new FileAttribute<?>[0];
  }

  private static Path path(String location) {
    return PathNames.ofLocation(location);
  }
}
