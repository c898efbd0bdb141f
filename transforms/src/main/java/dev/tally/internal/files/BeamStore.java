package dev.tally.internal.files;

import dev.tally.internal.files.FileEntry.Kind;
import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.fs.EmptyMatchTreatment;
import org.apache.beam.sdk.io.fs.MatchResult.Metadata;
import org.apache.beam.sdk.io.fs.ResourceId;
import org.apache.beam.sdk.util.MimeTypes;
import org.jspecify.annotations.Nullable;

/**
 * Files on one of Beam's file systems, taken for an object store: it has no permissions, and its
 * folders are only the starts of long names.
 */
sealed class BeamStore implements FileStore permits HadoopStore {
  static final FileStore INSTANCE = new BeamStore();
  static final String SPECIAL = "[*?\\[\\]{}\\\\]";

  /** It is optional for library users. Without it, Beam's error names the scheme. */
  static final boolean HADOOP_IS_THERE =
      BeamStore.class.getResource("/org/apache/hadoop/fs/FileSystem.class") != null;

  @Override
  public String resolve(String folder, String name) {
    return PathNames.in(folder, name);
  }

  @Override
  public @Nullable FileEntry find(String path) throws IOException {
    for (FileEntry found : match(path, "")) {
      return found;
    }
    List<FileEntry> entries = list(path, "");
    return entries.isEmpty() ? null : folder(path, entries);
  }

  @Override
  public List<FileEntry> list(String folder, String prefix) throws IOException {
    List<FileEntry> found = match(resolve(folder, prefix), "*");
    found.addAll(match(resolve(folder, prefix), "*/**"));
    found.removeIf(FileEntry::isFolder);
    return nest(resolve(folder, ""), found);
  }

  @Override
  public ReadableByteChannel channel(String file) throws IOException {
    return FileSystems.open(id(file));
  }

  @Override
  public OutputStream create(String file) throws IOException {
    return new BufferedOutputStream(
        Channels.newOutputStream(FileSystems.create(id(file), MimeTypes.BINARY)));
  }

  @Override
  public void rename(String from, String to) throws IOException {
    FileSystems.rename(List.of(id(from)), List.of(id(to)));
  }

  /** Further away, a file may be in another bucket, mount or encryption zone. */
  @Override
  public boolean canAdopt(String file, String folder) throws IOException {
    return file.startsWith(folder.substring(0, folder.lastIndexOf('/') + 1));
  }

  @Override
  public void adopt(String file, String name) throws IOException {
    rename(file, name);
  }

  @Override
  public void delete(String file) throws IOException {
    FileSystems.delete(List.of(id(file)));
  }

  @Override
  public void deleteFolder(String folder) throws IOException {
    List<ResourceId> files = new ArrayList<>();
    for (FileEntry entry : list(folder, "")) {
      if (entry.isFolder()) {
        deleteFolder(entry.path());
      } else {
        files.add(id(entry.path()));
      }
    }
    FileSystems.delete(files);
  }

  /** Returns a file's id, or throws {@link IllegalArgumentException}. */
  ResourceId id(String file) {
    return FileSystems.matchNewResource(file, false);
  }

  String pathOf(ResourceId id) {
    return id.toString();
  }

  /** Matches a path as it stands, and then wildcards. Beam has no way to quote one in the path. */
  List<FileEntry> match(String path, String wildcards) throws IOException {
    String loose = path.replaceAll(SPECIAL, "?");
    List<FileEntry> found = match(loose + wildcards);
    found.removeIf(entry -> loose.contains("?") && !entry.path().startsWith(path));
    return found;
  }

  final List<FileEntry> match(String pattern) throws IOException {
    List<Metadata> matches;
    try {
      matches = FileSystems.match(pattern, EmptyMatchTreatment.ALLOW).metadata();
    } catch (FileNotFoundException e) {
      matches = List.of();
    }
    List<FileEntry> entries = new ArrayList<>();
    for (Metadata match : matches) {
      String path = pathOf(match.resourceId());
      Kind kind = isFolder(match) ? Kind.FOLDER : Kind.FILE;
      boolean seeks = match.isReadSeekEfficient();
      entries.add(
          new FileEntry(nameOf(path), path, kind, match.sizeBytes(), seeks, false, path, null));
    }
    return entries;
  }

  /** On Hadoop, Beam lists a folder just as it does an empty file; but only a file opens. */
  private static boolean isFolder(Metadata match) throws IOException {
    try {
      if (!match.resourceId().isDirectory() && match.sizeBytes() == 0) {
        FileSystems.open(match.resourceId()).close();
      }
      return match.resourceId().isDirectory();
    } catch (FileNotFoundException folder) {
      return true;
    }
  }

  /** Sorts the files whose paths start so into the folders that those paths imply. */
  private static List<FileEntry> nest(String start, List<FileEntry> files) {
    List<FileEntry> entries = new ArrayList<>();
    Map<String, List<FileEntry>> folders = new HashMap<>();
    for (FileEntry file : files) {
      int slash = file.path().indexOf('/', start.length());
      if (slash < 0) {
        entries.add(file);
      } else {
        folders
            .computeIfAbsent(file.path().substring(0, slash), key -> new ArrayList<>())
            .add(file);
      }
    }
    folders.forEach((path, within) -> entries.add(folder(path, nest(path + "/", within))));
    return entries;
  }

  private static FileEntry folder(String path, List<FileEntry> entries) {
    return new FileEntry(nameOf(path), path, Kind.FOLDER, 0, false, false, path, entries);
  }

  private static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
