package dev.tally.internal.files;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.fs.EmptyMatchTreatment;
import org.apache.beam.sdk.io.fs.MatchResult.Metadata;

/** Lists a file, folder or glob on one of Beam's file systems. */
final class BeamListing {
  private BeamListing() {}

  static List<InputFile> of(String input) throws IOException {
    String path = input.replaceFirst("(?<=[^/:])(/+|/\\*\\*)$", "");
    List<InputFile> files = list(RemoteNames.asPattern(path));
    if (files.isEmpty() && Listing.isGlob(path)) {
      files = list(path);
    }
    if (files.isEmpty()) {
      throw Listing.notFound(input);
    }
    return files.stream().distinct().sorted(Listing.BY_NAME).toList();
  }

  /** HDFS lists folders, which are entered level by level. An object store has only long names. */
  private static List<InputFile> list(String pattern) throws IOException {
    int anyDepth = pattern.indexOf("/**/");
    if (anyDepth > 0 && RemoteNames.isHadoop(pattern)) {
      return listAtAnyDepth(pattern.substring(0, anyDepth), pattern.substring(anyDepth + 3));
    }
    int depth = parts(pattern).size();
    List<InputFile> files = new ArrayList<>();
    String level = pattern;
    while (addFiles(match(level), depth, files)) {
      level += "/*";
    }
    boolean mayBePrefix = files.isEmpty() || (Listing.isGlob(pattern) && !pattern.contains("**"));
    if (level.equals(pattern) && mayBePrefix) {
      addFiles(match(pattern + "/**"), depth, files);
    }
    return files;
  }

  /** Beam's own {@code **} on HDFS misses every folder with a space or a % in its name. */
  private static List<InputFile> listAtAnyDepth(String top, String rest) throws IOException {
    int depth = parts(top).size();
    List<InputFile> files = new ArrayList<>();
    for (String level = top; addFiles(match(level), depth, new ArrayList<>()); level += "/*") {
      int end = parts(level).size();
      list(level + rest).stream()
          .filter(
              file -> !Listing.isHidden(String.join("/", parts(file.name()).subList(depth, end))))
          .forEach(files::add);
    }
    return files;
  }

  /** Adds the files with no hidden part past a depth, and returns whether there were folders. */
  private static boolean addFiles(List<Metadata> matches, int depth, List<InputFile> files)
      throws IOException {
    boolean hasFolders = false;
    for (Metadata match : matches) {
      String name = RemoteNames.of(match.resourceId());
      if (parts(name).stream().skip(depth).anyMatch(Listing::isHidden)) {
        continue;
      }
      if (isFolder(match, name)) {
        hasFolders = true;
      } else {
        files.add(
            new BeamFile(name, match.resourceId(), match.sizeBytes(), match.isReadSeekEfficient()));
      }
    }
    return hasFolders;
  }

  private static boolean isFolder(Metadata match, String name) throws IOException {
    return match.resourceId().isDirectory()
        || (match.sizeBytes() == 0 && !RemoteFiles.at(name).isFile(name));
  }

  private static List<Metadata> match(String pattern) throws IOException {
    try {
      return FileSystems.match(pattern, EmptyMatchTreatment.ALLOW).metadata();
    } catch (FileNotFoundException e) {
      return List.of();
    } catch (IOException | IllegalArgumentException e) {
      throw new UnreadableException("cannot be listed (" + e.getMessage() + ")", e);
    }
  }

  /** Returns the parts of a path after its scheme and host. */
  private static List<String> parts(String path) {
    return List.of(RemoteNames.path(path).split("/+"));
  }
}
