package dev.tally.internal.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.PatternSyntaxException;

/** Lists local folders and globs, in code point order, and each file under its first name only. */
final class Folders {
  private record Entry(Path path, BasicFileAttributes attributes) {
    /** Returns what all names of one file have in common. */
    Object identity() throws IOException {
      return attributes.fileKey() != null ? attributes.fileKey() : path.toRealPath();
    }
  }

  private final List<Entry> found = new ArrayList<>();
  private final Set<Path> seen = new HashSet<>();

  private Folders() {}

  /** Returns a folder's files at any depth, less the hidden ones. */
  static List<InputFile> within(Path folder, Listing.PassedOver passedOver) throws IOException {
    Folders folders = new Folders();
    folders.walk(folder);
    List<InputFile> files = folders.files(passedOver);
    if (files.isEmpty()) {
      throw new UnreadableException(Listing.NO_FILES);
    }
    return files;
  }

  /** Returns what a shell would match, with {@code **} for folders at any depth. */
  static List<InputFile> matching(String glob, Listing.PassedOver passedOver) throws IOException {
    Folders folders = new Folders();
    List<String> parts = List.of(glob.split("/+"));
    try {
      folders.match(Path.of(glob.startsWith("/") ? "/" : ""), parts);
    } catch (PatternSyntaxException e) {
      throw new UnreadableException("no such file, and not a valid pattern", e);
    }
    List<InputFile> files = folders.files(passedOver);
    if (files.isEmpty()) {
      throw Listing.notFound(glob);
    }
    return files;
  }

  private List<InputFile> files(Listing.PassedOver passedOver) throws IOException {
    found.sort(Comparator.comparing(entry -> entry.path().toString(), Listing::compareCodePoints));
    Map<Object, Path> firstNames = new HashMap<>();
    List<InputFile> files = new ArrayList<>();
    for (Entry entry : found) {
      String name = entry.path().toString();
      Path first = firstNames.putIfAbsent(entry.identity(), entry.path());
      if (!entry.attributes().isRegularFile()) {
        passedOver.note(name, "a pipe, socket or device, which is read only if named alone");
      } else if (first != null) {
        passedOver.note(name, "the same file as " + first);
      } else {
        files.add(LocalFile.of(name, entry.path(), entry.attributes().size()));
      }
    }
    return files;
  }

  private void match(Path path, List<String> parts) throws IOException {
    if (parts.isEmpty() || parts.equals(List.of("**"))) {
      if (Files.exists(path)) {
        walk(path);
      }
      return;
    }
    String part = parts.get(0);
    List<String> rest = parts.subList(1, parts.size());
    if (part.equals("**")) {
      match(path, rest);
      for (Path child : children(path, "*")) {
        if (!Files.isSymbolicLink(child) && !isHidden(child)) {
          match(child, parts);
        }
      }
    } else if (!Listing.isGlob(part) || Files.exists(path.resolve(part))) {
      match(path.resolve(part), rest);
    } else {
      for (Path child : children(path, part)) {
        match(child, rest);
      }
    }
  }

  private static List<Path> children(Path folder, String glob) throws IOException {
    List<Path> children = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> matches = Files.newDirectoryStream(folder, glob)) {
        for (Path child : matches) {
          if (glob.startsWith(".") || !child.getFileName().toString().startsWith(".")) {
            children.add(child);
          }
        }
      }
    }
    return children;
  }

  private static boolean isHidden(Path path) {
    return Listing.isHidden(path.getFileName().toString());
  }

  private void walk(Path root) throws IOException {
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isWanted(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (isWanted(file) && attributes.isSymbolicLink()) {
              throw new UnreadableException(
                  file + " is a link to nothing\nRemove it, or name the other files.");
            }
            // A glob may match one name in several ways.
            if (isWanted(file) && seen.add(file)) {
              found.add(new Entry(file, attributes));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            if (isWanted(file) && !(failure instanceof FileSystemLoopException)) {
              throw failure;
            }
            return FileVisitResult.CONTINUE;
          }

          private boolean isWanted(Path path) {
            return path.equals(root) || !isHidden(path);
          }
        });
  }
}
