package dev.tally.results.targets;

import dev.tally.internal.files.FileEntry;
import dev.tally.internal.files.FileStore;
import dev.tally.internal.files.PathNames;
import dev.tally.internal.files.PrivateFolder;
import dev.tally.results.TempFolder;
import dev.tally.results.UsageException;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** All the places that one command writes. They appear together, and Ctrl-C leaves no trace. */
public final class Targets implements Closeable {

  private static final Pattern STDOUT_PATHS =
      Pattern.compile("-|/dev/stdout|/(dev|proc/self)/fd/1");

  /** Work on one target. */
  @FunctionalInterface
  public interface Work {
    void on(Target target) throws IOException;
  }

  private final OutputStream stdout;
  private final List<String> inputs;
  private final Map<Request, Target> targets = new LinkedHashMap<>();
  private final List<Closeable> toClose = new ArrayList<>();

  /**
   * Starts with no targets.
   *
   * @param inputs the files that the job reads, which no target may be or hold
   */
  public Targets(OutputStream stdout, List<String> inputs) {
    this.stdout = stdout;
    this.inputs = inputs;
  }

  public static boolean isStdout(Request request) {
    return request.option().isEmpty() || STDOUT_PATHS.matcher(request.path()).matches();
  }

  /**
   * Claims a place, or refuses it.
   *
   * @param isTable whether every visible file in that folder will be read as rows
   */
  public Target add(Request request, boolean isTable) throws IOException {
    Target target;
    try {
      target = keep(open(request, isTable));
    } catch (IOException e) {
      throw request.failure(e);
    } catch (InvalidPathException e) {
      throw new UsageException(request + " is not a path: " + e.getReason());
    }
    targets.forEach((earlier, other) -> checkApart(earlier, other, request, target, isTable));
    targets.put(request, target);
    return target;
  }

  /** Makes a private local folder that goes when the targets do. */
  public PrivateFolder temporaryFolder() {
    return keep(TempFolder.newFolder(".tally-"));
  }

  /** Returns content that is made in full before its first byte is written, if to a stream. */
  public Target.Content madeWhole(Target target, Target.Content content) throws IOException {
    if (!(target instanceof StreamTarget)) {
      return content;
    }
    PrivateFolder spool = temporaryFolder();
    try (OutputStream out = spool.create("spool")) {
      content.writeTo(out);
    } catch (IOException e) {
      throw TempFolder.unwritable(e);
    }
    return out -> TextFiles.copy(List.of(spool.path("spool")), out);
  }

  /** Works on a target and names it in any failure. Returns false if its reader has gone. */
  public boolean run(Request request, Work work) throws IOException {
    try {
      work.on(Objects.requireNonNull(targets.get(request)));
      return true;
    } catch (StreamTarget.ClosedPipeException e) {
      return false;
    } catch (IOException e) {
      throw request.failure(e);
    }
  }

  /** Puts everything in place, the first target first. Ctrl-C waits for it. */
  public void commit() throws IOException {
    PrivateFolder.uninterrupted(() -> {
      for (Work step : List.<Work>of(Target::check, Target::commit)) {
        for (Request request : targets.keySet()) {
          run(request, step);
        }
      }
    });
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(toClose.toArray(Closeable[]::new));
    PrivateFolder.awaitAnyExit();
  }

  private Target open(Request request, boolean isTable) throws IOException {
    if (request.path().isEmpty()) {
      throw new UsageException(request.option() + " needs a path.");
    } else if (isStdout(request)) {
      return StreamTarget.stdout(stdout);
    } else if (PathNames.isRemote(request.path())) {
      return openRemote(request, isTable);
    }
    Path path = Locations.follow(PathNames.local(request.path()).toAbsolutePath());
    boolean isDevice = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    if (!isDevice) {
      checkInputs(request, path);
    }
    String place = PathNames.locationOf(path);
    if (request.isFolder() || (!isDevice && !Locations.isDescriptor(path))) {
      return staged(request, place, isTable);
    }
    Locations.checkWritable(place);
    return StreamTarget.at(path);
  }

  private Target openRemote(Request request, boolean isTable) throws IOException {
    String path = request.path();
    String place = Locations.isRoot(path) ? path : path.replaceFirst("/+$", "");
    if (place.matches(".*[*?\\[{].*")) {
      throw new UsageException(request + " would be read as a pattern. Leave out * ? [ and {.");
    }
    try {
      // Inputs are spelled as listings spell them, for Hadoop may fill in the host.
      FileEntry old = FileStore.at(place).find(place);
      for (String input : inputs) {
        if (old != null
            && (request.isFolder()
                ? input.startsWith(PathNames.in(old.path(), ""))
                : input.equals(old.path()))) {
          throw request.endangers(input);
        }
      }
      return staged(request, place, isTable);
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          (request + " cannot be written: " + e.getMessage())
              + "\nGive a local path, or one on a Beam file system such as hdfs://.");
    }
  }

  private static Target staged(Request request, String place, boolean isTable) throws IOException {
    return request.isFolder()
        ? new FolderTarget(request, place, isTable)
        : new FileTarget(request, place);
  }

  private void checkInputs(Request request, Path path) throws IOException {
    if (!Files.exists(path)) {
      return;
    }
    for (String input : inputs) {
      if (PathNames.isRemote(input)) {
        continue;
      }
      Path file = PathNames.ofLocation(input.equals("-") ? "/dev/stdin" : input).toAbsolutePath();
      if (Files.isRegularFile(file)
          && (request.isFolder() ? holds(path, file) : Files.isSameFile(path, file))) {
        throw request.endangers(input);
      }
    }
  }

  /**
   * A folder holds a file that lies in it, also where the input is a link to it, and a link that
   * lies in it.
   */
  private static boolean holds(Path folder, Path file) throws IOException {
    Path parent = Locations.parentOf(file).toRealPath();
    return parent.startsWith(folder)
        || Path.of(file.toFile().getCanonicalPath()).startsWith(folder);
  }

  private static void checkApart(
      Request first, Target one, Request second, Target other, boolean isTable) {
    String outer = one.location();
    String inner = other.location();
    if ((outer.equals(inner) && !outer.equals("/dev/null")) || outer.startsWith(inner + "/")) {
      throw new UsageException(
          first + " and " + second + " are the same place. Give each its own.");
    } else if (inner.startsWith(outer + "/")) {
      String name = inner.substring(outer.length() + 1);
      if (!first.isFolder() || Parts.wouldBeRead(name, isTable)) {
        throw new UsageException(second + " cannot lie in " + first + ". Choose another path.");
      }
    }
  }

  private <T extends Closeable> T keep(T resource) {
    toClose.add(resource);
    return resource;
  }
}
