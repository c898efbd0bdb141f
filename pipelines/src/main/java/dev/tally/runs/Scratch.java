package dev.tally.runs;

import dev.tally.input.BadInputException;
import dev.tally.internal.files.FileEntry;
import dev.tally.internal.files.FileStore;
import dev.tally.internal.files.PathNames;
import dev.tally.internal.files.PrivateFolder;
import dev.tally.internal.files.Reasons;
import dev.tally.internal.keyed.Spill;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/**
 * A private folder through which workers hand their results to the submitter. Each attempt at a
 * piece of work has file names of its own, so none can replace or remove what another finished.
 */
public final class Scratch implements Serializable, Closeable {
  private static final long serialVersionUID = 1L;

  /** Writes a file's content, and returns what it has to say of it. */
  @FunctionalInterface
  interface Content<T> {
    T writeTo(OutputStream out) throws IOException;
  }

  private final String folder;

  /** Only the submitter has it. */
  private final transient PrivateFolder owned;

  private Scratch(PrivateFolder owned) {
    this.owned = owned;
    this.folder = owned.path();
  }

  /** Makes a new hidden folder in {@code parent}, a local path or one on a Beam file system. */
  public static Scratch createIn(String parent) {
    try {
      return new Scratch(PrivateFolder.in(parent, ".tally-"));
    } catch (IOException | IllegalArgumentException e) {
      throw unwritable(parent, e);
    }
  }

  public String path(String name) {
    return folder + "/" + name;
  }

  /** Saves a small file under a name without a dot. It appears whole or not at all. */
  public void publish(String name, byte[] content) {
    String attempt = UUID.randomUUID().toString();
    String unfinished = "_attempt." + attempt;
    write(
        unfinished,
        out -> {
          out.write(content);
          return content.length;
        });
    try {
      FileStore.at(folder).rename(path(unfinished), path(name + "." + attempt));
    } catch (IOException e) {
      throw unwritable(parent(), e);
    }
  }

  /** Returns the published files whose name starts so, by name. Of each, one attempt counts. */
  public Map<String, byte[]> published(String prefix) throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    for (FileEntry file : FileStore.at(folder).list(folder, prefix)) {
      try (InputStream in = FileStore.at(folder).open(file.path())) {
        files.put(file.name().substring(0, file.name().lastIndexOf('.')), in.readAllBytes());
      }
    }
    return files;
  }

  /** Lets so many threads of this process spill here, or if that is remote, to a local folder. */
  public Spill openSpill(int threads) {
    boolean isRemote = PathNames.isRemote(folder);
    String local = isRemote ? PathNames.temporaryFolder() : folder;
    String named = isRemote ? local : parent();
    return Spill.open(
        Path.of(local), Runtime.getRuntime().maxMemory(), threads, e -> unwritable(named, e));
  }

  /** Removes the folder, even while workers still write to it. */
  @Override
  public void close() throws IOException {
    owned.close();
  }

  /** Writes a file in place, so its name must be new. */
  <T> T write(String name, Content<T> content) {
    try {
      if (!PrivateFolder.isReachable(folder)) {
        throw new BadInputException(
            "A worker cannot reach the folder for results, "
                + folder
                + "\nGive --output or --tempLocation a place that every machine shares, such as"
                + " hdfs://, and that the workers' user may write.");
      }
      try (OutputStream out = FileStore.at(folder).create(path(name))) {
        return content.writeTo(out);
      }
    } catch (IOException e) {
      throw unwritable(parent(), e);
    }
  }

  /** Returns the folder that this one was made in. */
  String parent() {
    return folder.replaceFirst("(?<=.)/[^/]*$", "");
  }

  /** It is the kind of error whose message every engine brings back from a worker. */
  private static BadInputException unwritable(String parent, Exception cause) {
    return new BadInputException(
        ("Temporary files cannot be written in " + parent + ": " + Reasons.of(cause))
            + "\nName a folder with room for them in --tempLocation.",
        cause);
  }
}
