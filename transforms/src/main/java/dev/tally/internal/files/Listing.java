package dev.tally.internal.files;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns an input, as the user gave it, into its files in order. */
public final class Listing {
  public static final String NO_FILES =
      "holds no files (names that start with _ or . are left out)";

  /** Learns of a file that a folder or glob holds, and that is not read. */
  @FunctionalInterface
  public interface PassedOver {
    void note(String name, String reason);
  }

  private Listing() {}

  /** Returns at least one file. Without a spool, stdin and pipes are refused. */
  public static List<InputFile> of(String input, @Nullable Spool spool, PassedOver passedOver)
      throws IOException {
    if (WebFile.isUrl(input)) {
      return List.of(new WebFile(input));
    }
    if (PathNames.isRemote(input)) {
      return remote(input, passedOver);
    }
    if (input.equals("-")) {
      return copy(displayName(input), System.in, spool);
    }
    try {
      return local(input, spool, passedOver);
    } catch (InvalidPathException e) {
      throw new UnreadableException(
          "not a possible file name in this locale\nSet LC_ALL=C.UTF-8.", e);
    }
  }

  /** Returns an input as messages show it: a URL without its password and query. */
  public static String displayName(String input) {
    if (input.equals("-")) {
      return "stdin";
    }
    return WebFile.isUrl(input) ? new WebFile(input).name() : input;
  }

  /** Whether a path within a folder or an archive has a part that starts with _ or a dot. */
  public static boolean isHidden(String relativePath) {
    for (String part : relativePath.split("/", -1)) {
      if (part.startsWith("_") || (part.startsWith(".") && !part.matches("\\.\\.?"))) {
        return true;
      }
    }
    return false;
  }

  /** Whether an input is an open file of this process, whose name means nothing to a worker. */
  public static boolean isDescriptor(String input) {
    return input.equals("-") || PathNames.expand(input).matches("/+dev/+(stdin|fd/.+)");
  }

  static UnreadableException notFound(String input) {
    return new UnreadableException(
        NamePattern.isGlob(input) ? "no file matches this pattern" : "no such file or folder");
  }

  private static List<InputFile> remote(String input, PassedOver passedOver) throws IOException {
    try {
      return Glob.list(input, passedOver);
    } catch (UnreadableException e) {
      throw e;
    } catch (IOException | IllegalArgumentException e) {
      throw new UnreadableException("cannot be listed (" + e.getMessage() + ")", e);
    }
  }

  private static List<InputFile> local(String input, @Nullable Spool spool, PassedOver passedOver)
      throws IOException {
    if (input.isEmpty()) {
      throw new UnreadableException("an input's name is empty");
    }
    Path path = PathNames.local(input);
    if (Files.isDirectory(path) || (NamePattern.isGlob(input) && !Files.exists(path))) {
      return Glob.list(PathNames.expand(input), passedOver);
    }
    BasicFileAttributes attributes;
    try {
      attributes = Files.readAttributes(path, BasicFileAttributes.class);
    } catch (NoSuchFileException e) {
      throw notFound(input);
    }

    if (attributes.isRegularFile() && !isDescriptor(input)) {
      return List.of(new StoredFile(input, PathNames.locationOf(path), attributes.size(), true));
    }
    try (InputStream pipe = new FileInputStream(path.toFile())) {
      return copy(input, pipe, spool);
    }
  }

  private static List<InputFile> copy(String name, InputStream pipe, @Nullable Spool spool)
      throws IOException {
    if (spool == null) {
      throw new UnreadableException("a worker cannot read a pipe");
    }
    return List.of(spool.copy(name, pipe));
  }
}
