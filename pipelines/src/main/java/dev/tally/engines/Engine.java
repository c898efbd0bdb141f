package dev.tally.engines;

import dev.tally.internal.beam.Steps;
import dev.tally.internal.files.PathNames;
import dev.tally.internal.keyed.Spill;
import dev.tally.results.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult.State;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** The Beam runner that a job runs on, with Tally's defaults for it. */
public final class Engine {
  private static final String RUNNER = "--runner";
  private static final String PARALLELISM = "--parallelism";

  private final Backend backend;
  private final PipelineOptions options;

  private Engine(Backend backend, PipelineOptions options) {
    this.backend = backend;
    this.options = options;
  }

  /**
   * Reads Beam's own options and registers the file systems.
   *
   * @param beamArgs each {@code --name=value} or {@code --name}
   * @param paths the files and folders that the job names, which decide whether Hadoop is loaded
   */
  public static Engine of(List<String> beamArgs, List<String> paths) {
    Map<String, String> given = new LinkedHashMap<>();
    List<String> forBeam = new ArrayList<>();
    for (String arg : beamArgs) {
      String[] parts = arg.split("=", 2);
      // Beam reads a repeated option as a list, but for these the last one counts.
      if (!parts[0].equals(RUNNER) && !parts[0].equals(PARALLELISM)) {
        forBeam.add(arg);
      } else if (parts.length == 1) {
        throw new UsageException(arg + " takes its value after an equals sign: " + arg + "=...");
      } else {
        given.put(parts[0], parts[1]);
      }
    }
    Backend backend = Runners.find(given.get(RUNNER));
    backend.requireOwnEngine();
    OptionalInt parallelism = parseParallelism(given.get(PARALLELISM));
    CompletableFuture<Void> steps = CompletableFuture.runAsync(Steps::prepare);
    PipelineOptions options = parse(forBeam, backend);
    // What follows loads Beam's protocol buffers too, and two threads doing so could deadlock.
    steps.join();
    // Runners stage their own files there too.
    Optional.ofNullable(options.getTempLocation())
        .map(PathNames::expand)
        .ifPresent(options::setTempLocation);
    options.setRunner(backend.runner());
    backend.configure(options, parallelism);
    Hdfs.configure(options, paths);
    FileSystems.setDefaultPipelineOptions(options);
    return new Engine(backend, options);
  }

  /** Returns the options that {@link #of} takes, each with its two dashes. */
  public static Set<String> optionNames() {
    Set<String> names = new HashSet<>(Set.of(PARALLELISM));
    for (Class<? extends PipelineOptions> type : OptionRegistry.all()) {
      for (Method method : type.getMethods()) {
        String name = method.getName();
        if (name.startsWith("set")) {
          names.add("--" + Character.toLowerCase(name.charAt(3)) + name.substring(4));
        }
      }
    }
    return names;
  }

  /** Returns how many tasks run at once. On a cluster this may wait for its workers. */
  public int parallelism() {
    return backend.parallelism();
  }

  public boolean isDirect() {
    return backend.runner().getSimpleName().equals(Runners.DIRECT);
  }

  /** Returns the memory for a task's keys, which only a runner in this heap is known to bound. */
  public long tableBytes() {
    return isDirect()
        ? Spill.tableBytes(Runtime.getRuntime().maxMemory(), parallelism())
        : Long.MAX_VALUE;
  }

  /** Returns the folder that {@code --tempLocation} names. */
  public Optional<String> scratchParent() {
    return Optional.ofNullable(options.getTempLocation());
  }

  /** Builds a pipeline and runs it to its end. After a lost worker it may be built once more. */
  public void run(Consumer<Pipeline> steps) {
    State end;
    try {
      end =
          backend.run(() -> {
            Pipeline pipeline = Pipeline.create(options);
            steps.accept(pipeline);
            return pipeline;
          });
    } catch (Exception failure) { // Spark throws checked exceptions without declaring them.
      throw WorkerFailures.restore(failure);
    }
    if (end != State.DONE) {
      throw new UncheckedIOException(
          new IOException(
              "The job did not finish: its runner reports %s.\nRun it again; --verbose shows the runner's log."
                  .formatted(end)));
    }
  }

  private static PipelineOptions parse(List<String> beamArgs, Backend backend) {
    Map<String, String> unset = new LinkedHashMap<>(backend.defaults());
    List<String> args = new ArrayList<>(beamArgs);
    args.forEach(arg -> unset.remove(arg.split("=", 2)[0]));
    if (args.isEmpty()) {
      OptionRegistry.registerOnly(backend.optionSet());
    } else {
      OptionRegistry.registerAll();
    }
    unset.forEach((name, value) -> args.add(name + "=" + value));
    try {
      return PipelineOptionsFactory.fromArgs(args.toArray(String[]::new)).create();
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          "Beam cannot read " + String.join(" ", beamArgs) + "\n" + e.getMessage());
    }
  }

  private static OptionalInt parseParallelism(@Nullable String text) {
    if (text == null) {
      return OptionalInt.empty();
    }
    int tasks = NumberUtils.toInt(text);
    if (tasks < 1) {
      throw new UsageException(PARALLELISM + " must be a whole number from 1, not '" + text + "'.");
    }
    return OptionalInt.of(tasks);
  }
}
