package dev.tally.results;

import dev.tally.input.BadInputException;
import dev.tally.internal.files.PathNames;
import dev.tally.internal.files.PrivateFolder;
import dev.tally.internal.files.Reasons;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The JVM's temporary folder. Beam, zstd and DuckDB unpack their native code into it and run it
 * from there, so {@code --tempLocation} is no way around it.
 */
public final class TempFolder {
  /** How their frames start. DuckDB's class also runs queries, once it has been initialised. */
  private static final Set<String> NATIVE_LOADERS =
      Set.of(
          "org.xerial.snappy.SnappyLoader.",
          "com.github.luben.zstd.util.Native.",
          "org.duckdb.DuckDBNative.<clinit>");

  private TempFolder() {}

  /** Refuses a folder without this room, in which a library would leave half a file and a trace. */
  public static void requireRoom(int megabytes) throws IOException {
    File folder = new File(PathNames.temporaryFolder());
    // Some file systems tell no size at all.
    if (folder.getTotalSpace() > 0 && folder.getUsableSpace() >> 20 < megabytes) {
      throw new IOException(message("is full: this command needs " + megabytes + " MB there"));
    } else if (folder.exists() && !(folder.isDirectory() && folder.canWrite())) {
      throw new IOException(message("cannot be written"));
    }
  }

  /** Makes a private folder there. */
  public static PrivateFolder newFolder(String prefix) {
    try {
      return PrivateFolder.temporary(prefix);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** Returns the error for a failure to write there. */
  public static BadInputException unwritable(IOException cause) {
    return new BadInputException(message("cannot be written: " + Reasons.of(cause)), cause);
  }

  /** Returns a message if these causes are those of a library that could not be loaded there. */
  public static Optional<String> explain(List<Throwable> causes) {
    Throwable root = causes.get(causes.size() - 1);
    if (Arrays.stream(root.getStackTrace())
        .map(at -> at.getClassName() + "." + at.getMethodName())
        .noneMatch(frame -> NATIVE_LOADERS.stream().anyMatch(frame::startsWith))) {
      return Optional.empty();
    }
    String reason = String.valueOf(root.getMessage()).lines().findFirst().orElse("");
    return Optional.of(
        message(
            "does not let Tally unpack and run its libraries, as when it is mounted noexec ("
                + reason.substring(reason.lastIndexOf(": ") + 1).strip()
                + ")"));
  }

  private static String message(String fault) {
    return ("The temporary folder " + PathNames.temporaryFolder() + " " + fault + ".")
        + "\nName another, as in JAVA_OPTS=-Djava.io.tmpdir=$HOME";
  }
}
