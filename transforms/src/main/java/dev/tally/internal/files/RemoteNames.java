package dev.tally.internal.files;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.fs.ResourceId;

/**
 * Names on Beam's file systems, as people type them and patterns match them. On Hadoop, Beam's ids
 * differ from these: they are URIs, in which a space or a % is escaped.
 */
public final class RemoteNames {
  private static final List<String> HADOOP_SCHEMES = List.of("hdfs", "webhdfs", "viewfs");

  private RemoteNames() {}

  /** Returns a file's id, or throws {@link IllegalArgumentException}. */
  public static ResourceId file(String name) {
    return FileSystems.matchNewResource(isHadoop(name) ? escaped(name) : name, false);
  }

  /** Returns the name of something in a folder. */
  public static String in(String folder, String name) {
    return folder.endsWith("/") ? folder + name : folder + "/" + name;
  }

  /** Returns what follows the scheme and the host. */
  public static String path(String name) {
    return name.replaceFirst("^[^:]*:(//[^/]*)?", "");
  }

  static String of(ResourceId id) {
    String text = id.toString();
    return isHadoop(text) ? id.getScheme() + ":" + URI.create(text).getSchemeSpecificPart() : text;
  }

  /** Returns a pattern that matches this name alone. */
  static String asPattern(String name) {
    String quoted = isHadoop(name) ? name.replace("\\", "\\\\") : name;
    return quoted.replaceAll("[*?\\[\\]{}]", "\\\\$0");
  }

  static boolean isHadoop(String name) {
    return HADOOP_SCHEMES.contains(name.substring(0, name.indexOf(':')));
  }

  private static String escaped(String name) {
    String path = path(name);
    try {
      return name.substring(0, name.length() - path.length())
          + new URI(null, null, path.replaceAll("/+", "/"), null).getRawPath();
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
