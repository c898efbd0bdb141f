package dev.tally.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads a path as people type it, the same way for every input and option. */
public final class PathNames {
  /** One slash is enough, because Beam lists the files under hdfs:///a as hdfs:/a/b. */
  private static final Pattern SCHEME = Pattern.compile("(?!file:)[a-zA-Z][a-zA-Z0-9+.-]+:/");

  private PathNames() {}

  /** Whether a path has a scheme other than {@code file:}. */
  public static boolean isRemote(String name) {
    return SCHEME.matcher(name).lookingAt();
  }

  /** Returns what a name that is not remote stands for. */
  public static Path local(String name) {
    return Path.of(expand(name));
  }

  /** Returns the path of a listed local file, from its {@link InputFile#location}. */
  public static Path ofLocation(String location) {
    return location.startsWith("file:") ? Path.of(URI.create(location)) : Path.of(location);
  }

  /** Spells out a leading ~, which a shell leaves alone after --name=, and takes off file:. */
  public static String expand(String name) {
    if (name.equals("~") || name.startsWith("~/")) {
      return Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"))
          + name.substring(1);
    }
    if (!name.startsWith("file:/")) {
      return name;
    }
    // Hadoop and Beam write such paths as they are; browsers and file managers escape them.
    String path = name.replaceFirst("file:(//(localhost)?)?", "");
    boolean escaped = path.matches("([^%]|%\\p{XDigit}{2})*+") && !Files.exists(Path.of(path));
    return escaped ? URLDecoder.decode(path.replace("+", "%2B"), UTF_8) : path;
  }
}
