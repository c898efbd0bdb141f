package dev.tally.results.targets;

import dev.tally.input.BadInputException;
import dev.tally.internal.files.PathNames;
import dev.tally.results.TempFolder;
import dev.tally.results.UsageException;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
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
  private final Thread onInterrupt = new Thread(this::discardOnExit, "tally-outputs");
  private boolean closed;

  /**
   * Starts with no targets.
   *
   * @param inputs the files that the job reads, which no target may be or hold
   */
  public Targets(OutputStream stdout, List<String> inputs) {
    this.stdout = stdout;
    this.inputs = inputs;
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  public static boolean isStdout(Request request) {
    return request.option().isEmpty() || STDOUT_PATHS.matcher(request.path()).matches();
  }

  /**
   * Claims a place, or refuses it.
   *
   * @param isTable whether every visible file in that folder will be read as rows
   */
  public synchronized Target add(Request request, boolean isTable) throws IOException {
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
  public synchronized Stage temporaryFolder() {
    try {
      return keep(Stage.temporary());
    } catch (IOException e) {
      throw new BadInputException(TempFolder.unwritable(e), e);
    }
  }

  /** Returns content that is made in full before its first byte is written, if to a stream. */
  public Target.Content madeWhole(Target target, Target.Content content) throws IOException {
    if (!(target instanceof StreamTarget)) {
      return content;
    }
    Stage spool = temporaryFolder();
    try {
      spool.write("spool", content);
    } catch (IOException e) {
      throw new BadInputException(TempFolder.unwritable(e), e);
    }
    return out -> Files.copy(spool.path("spool"), out);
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
  public synchronized void commit() throws IOException {
    checkOpen();
    for (Work step : List.<Work>of(Target::check, Target::commit)) {
      for (Request request : targets.keySet()) {
        run(request, step);
      }
    }
  }

  @Override
  public void close() throws IOException {
    discard();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException exiting) {
      // Returning would only report the interruption as a failure to write.
      LockSupport.parkNanos(TimeUnit.MINUTES.toNanos(1));
    }
  }

  private Target open(Request request, boolean isTable) throws IOException {
    checkOpen();
    if (request.path().isEmpty()) {
      throw new UsageException(request.option() + " needs a path.");
    } else if (isStdout(request)) {
      return StreamTarget.stdout(stdout);
    } else if (PathNames.isRemote(request.path())) {
      return new RemoteTarget(request, isTable, inputs);
    }
    Path path = Locations.follow(PathNames.local(request.path()).toAbsolutePath());
    boolean isDevice = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    if (!isDevice) {
      checkInputs(request, path);
    }
    if (request.isFolder()) {
      return new LocalFolder(request, path, isTable);
    } else if (!isDevice && !Locations.isDescriptor(path)) {
      return new LocalFile(request, path);
    } else if (!Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    return StreamTarget.at(path);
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

  private void checkOpen() throws IOException {
    if (closed) {
      throw new IOException("interrupted");
    }
  }

  private synchronized void discard() throws IOException {
    closed = true;
    IOUtils.close(toClose.toArray(Closeable[]::new));
  }

  private void discardOnExit() {
    try {
      discard();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
