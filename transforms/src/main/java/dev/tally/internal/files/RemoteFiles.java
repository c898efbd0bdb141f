package dev.tally.internal.files;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.util.List;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.fs.EmptyMatchTreatment;
import org.apache.beam.sdk.util.MimeTypes;

/**
 * Files on one of Beam's file systems, by their {@link RemoteNames}. Beam knows no permissions and
 * no way to replace a file in one step; for Hadoop, a subclass can add them.
 */
public class RemoteFiles {
  private static final RemoteFiles THROUGH_BEAM = new RemoteFiles();
  private static volatile RemoteFiles onHadoop = THROUGH_BEAM;

  protected RemoteFiles() {}

  /** Holds for the whole JVM, as the registration of Beam's file systems does. */
  public static void useOnHadoop(RemoteFiles files) {
    onHadoop = files;
  }

  public static RemoteFiles at(String name) {
    return RemoteNames.isHadoop(name) ? onHadoop : THROUGH_BEAM;
  }

  public final OutputStream create(String file) throws IOException {
    return Channels.newOutputStream(FileSystems.create(RemoteNames.file(file), MimeTypes.BINARY));
  }

  public final InputStream open(String file) throws IOException {
    return Channels.newInputStream(FileSystems.open(RemoteNames.file(file)));
  }

  public final boolean exists(String name) throws IOException {
    return !match(RemoteNames.asPattern(name)).isEmpty();
  }

  /** Returns a name as listings spell it, for Hadoop may fill in the host. */
  public final String asListed(String name) throws IOException {
    return RemoteNames.isHadoop(name)
        ? match(RemoteNames.asPattern(name)).stream().findFirst().orElse(name)
        : name;
  }

  /** Returns the sorted names of a folder's entries that start so. */
  public final List<String> list(String folder, String prefix) throws IOException {
    return match(RemoteNames.asPattern(RemoteNames.in(folder, prefix)) + "*");
  }

  public final long size(String file) throws IOException {
    return FileSystems.matchSingleFileSpec(RemoteNames.asPattern(file)).sizeBytes();
  }

  /** On HDFS, Beam lists a folder just as it does an empty file; but only a file opens. */
  public final boolean isFile(String name) throws IOException {
    try {
      open(name).close();
      return true;
    } catch (FileNotFoundException folder) {
      return false;
    }
  }

  public final void delete(List<String> files) throws IOException {
    FileSystems.delete(files.stream().map(RemoteNames::file).toList());
  }

  /** Removes a folder that holds only files. */
  public final void deleteFolder(String folder) throws IOException {
    delete(list(folder, ""));
    if (RemoteNames.isHadoop(folder)) { // Object stores have no folders to remove.
      delete(List.of(folder));
    }
  }

  /** Moves a file, over any that is there. */
  public void rename(String from, String to) throws IOException {
    FileSystems.rename(List.of(RemoteNames.file(from)), List.of(RemoteNames.file(to)));
  }

  /** Prepares a new folder for temporary files. In an object store, the bucket decides access. */
  public void createPrivateFolder(String folder) throws IOException {
    if (RemoteNames.isHadoop(folder)) {
      // Beam makes a folder only for a file in it.
      create(RemoteNames.in(folder, "_private")).close();
      HadoopAccess.makePrivate(asListed(folder));
    }
  }

  /** Gives a file the permissions of another. Here the bucket decides them. */
  public void copyAccess(String from, String to) throws IOException {}

  /** Returns who may change a file's permissions. Here files do not differ in that. */
  public String owner(String name) throws IOException {
    return "";
  }

  private static List<String> match(String pattern) throws IOException {
    return FileSystems.match(pattern, EmptyMatchTreatment.ALLOW).metadata().stream()
        .map(found -> RemoteNames.of(found.resourceId()))
        .sorted()
        .toList();
  }
}
