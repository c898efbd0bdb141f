package dev.tally.results.targets;

import dev.tally.internal.files.PathNames;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;

/** What a path leads to. */
final class Locations {
  private static final int MOST_LINKS = 40;
  private static final Pattern DESCRIPTOR = Pattern.compile("(/dev|/proc/[^/]+)/fd/[0-9]+");

  private Locations() {}

  /** Follows symbolic links, also to what does not exist yet, but not through a descriptor. */
  static Path follow(Path path) throws IOException {
    return follow(path, 0);
  }

  private static Path follow(Path path, int links) throws IOException {
    Path parent = path.getParent();
    if (parent == null) {
      return path;
    } else if (links > MOST_LINKS) {
      throw new FileSystemException(path.toString(), null, "Too many levels of symbolic links");
    }
    Path last = follow(parent, links).resolve(path.getFileName()).normalize();
    return isDescriptor(last) || !Files.isSymbolicLink(last)
        ? last
        : follow(last.resolveSibling(Files.readSymbolicLink(last)), links + 1);
  }

  /** Tells whether a followed path is one of a process's open files, as /dev/stdout is. */
  static boolean isDescriptor(Path path) {
    return DESCRIPTOR.matcher(path.toString()).matches();
  }

  /** Returns the folder in which a place's files are made. */
  static String home(String place) throws IOException {
    if (PathNames.isRemote(place)) {
      return isRoot(place) ? place : place.substring(0, place.lastIndexOf('/') + 1);
    }
    Path path = PathNames.ofLocation(place);
    return Files.isDirectory(path) && !canBeRenamed(place)
        ? place
        : PathNames.locationOf(existingParent(path));
  }

  static boolean isRoot(String remote) {
    return PathNames.afterHost(remote).matches("/*");
  }

  /**
   * Only a local folder can be. A mount point cannot, and the working folder would leave the user's
   * shell nowhere.
   */
  static boolean canBeRenamed(String place) throws IOException {
    if (PathNames.isRemote(place)) {
      return false;
    }
    Path folder = PathNames.ofLocation(place);
    Path parent = parentOf(folder);
    return !Files.exists(folder)
        || (!Path.of("").toRealPath().startsWith(folder)
            && Files.isWritable(parent)
            && Files.getFileStore(parent).equals(Files.getFileStore(folder)));
  }

  /** Refuses a local file or folder that is protected, though a rename would replace it. */
  static void checkWritable(String place) throws IOException {
    if (!PathNames.isRemote(place) && !Files.isWritable(PathNames.ofLocation(place))) {
      throw new AccessDeniedException(place);
    }
  }

  /** Returns the nearest folder above {@code path} that exists. */
  private static Path existingParent(Path path) throws IOException {
    Path parent = parentOf(path);
    while (!Files.exists(parent)) {
      parent = parentOf(parent);
    }
    if (!Files.isDirectory(parent)) {
      throw new FileSystemException(path.toString(), null, parent + " is not a folder");
    }
    return parent;
  }

  /** Returns the folder above, or the root for the root. */
  static Path parentOf(Path path) {
    return Objects.requireNonNullElse(path.getParent(), path);
  }
}
