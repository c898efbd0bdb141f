package dev.tally.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads a path as people type it, the same way for every input and option. */
public final class PathNames {
  public static final List<String> HADOOP_SCHEMES = List.of("hdfs", "webhdfs", "viewfs");

  /** One slash is enough, because Beam lists the files under hdfs:///a as hdfs:/a/b. */
  private static final Pattern SCHEME = Pattern.compile("(?!file:)[a-zA-Z][a-zA-Z0-9+.-]+:/");

  private PathNames() {}

  /** Whether a path has a scheme other than {@code file:}. */
  public static boolean isRemote(String name) {
    return SCHEME.matcher(name).lookingAt();
  }

  static boolean isHadoop(String remote) {
    return HADOOP_SCHEMES.contains(remote.substring(0, remote.indexOf(':')));
  }

  /** Returns what follows the scheme and the host. */
  public static String afterHost(String remote) {
    return remote.replaceFirst("^[^:]*:(//[^/]*)?", "");
  }

  static String throughHost(String remote) {
    return remote.substring(0, remote.length() - afterHost(remote).length());
  }

  /** Returns the name of something in a folder. The working folder's own name is empty. */
  public static String in(String folder, String name) {
    return folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name;
  }

  public static String temporaryFolder() {
    return System.getProperty("java.io.tmpdir");
  }

  /** Returns a name as a {@link FileStore} takes it. */
  static String locationOf(String name) {
    return isRemote(name) ? name : locationOf(local(name));
  }

  /** Returns an absolute path, or its URI if the path's bytes are not text in this locale. */
  public static String locationOf(Path path) {
    String location = path.toAbsolutePath().toString();
    return location.indexOf('\uFFFD') >= 0 ? path.toUri().toString() : location;
  }

  /** Returns what a name that is not remote stands for. */
  public static Path local(String name) {
    return Path.of(expand(name));
  }

  /** Undoes {@link #locationOf(Path)}. */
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
