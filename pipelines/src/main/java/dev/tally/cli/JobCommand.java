package dev.tally.cli;

import dev.tally.engines.Engine;
import dev.tally.engines.EngineLogs;
import dev.tally.input.InputPlan;
import dev.tally.input.ReadText;
import dev.tally.input.TextPiece;
import dev.tally.internal.files.Listing;
import dev.tally.internal.files.PathNames;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.jobs.Job;
import dev.tally.jobs.ShardCount;
import dev.tally.jobs.Stages;
import dev.tally.results.Attachment;
import dev.tally.results.Delivery;
import dev.tally.results.Result;
import dev.tally.results.TempFolder;
import dev.tally.results.UsageException;
import dev.tally.runs.Scratch;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.values.PCollection;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** What every job's command does: plan the input, run the pipeline, deliver the result. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
abstract class JobCommand implements Callable<Integer> {
  private static final Set<String> OPTIONS_THAT_TAKE_URLS = Set.of("--stopWords", "--meta");

  private static final Set<String> OPTIONS_THAT_TAKE_PATHS =
      Set.of("--stopWords", "--meta", "--output", "--chart", "--cloud", "--report");
  private static final int MEGABYTES_FOR_LIBRARIES = 2;

  /** A job that lacks only its input. */
  @FunctionalInterface
  interface PreparedJob {
    Job over(InputPlan plan, ShardCount shards) throws IOException;
  }

  final FilesRead filesRead = new FilesRead();

  @Mixin InputOptions input;
  @Mixin OutputOptions output;
  @Mixin PictureOptions pictures;

  @Option(
      names = "--stages",
      description = "Show the first records after read, map, shuffle, reduce and write.")
  boolean showStages;

  @Option(names = "--verbose", description = "Show the engine's logs, and errors in full.")
  boolean verbose;

  @Unmatched List<String> beamArgs = new ArrayList<>();
  @ParentCommand Main main;
  @Spec CommandSpec spec;

  /**
   * Reads the options and the files that they name, or throws {@link UsageException}. No input has
   * been touched by then, so a mistake does not cost what is in a pipe.
   */
  abstract PreparedJob prepare() throws IOException;

  /** Whether {@code --limit} counts table rows rather than lines. */
  boolean readsTables() {
    return true;
  }

  /** Returns the input, with all that the job knows of how it will be read. */
  ReadText text(Engine engine) {
    return input.read(engine, readsTables());
  }

  /** Returns the {@code --top} of a job that has one. */
  OptionalInt top() {
    return OptionalInt.empty();
  }

  @Override
  public Integer call() throws IOException {
    EngineLogs.show(verbose);
    checkSpelling();
    output.check();
    TempFolder.requireRoom(MEGABYTES_FOR_LIBRARIES);
    Engine engine = Engine.of(beamArgs, paths());
    PreparedJob job = prepare();
    try (InputPlan plan = filesRead.plan(text(engine))) {
      run(job.over(plan, new ShardCount(plan, engine.tableBytes())), plan, engine, main.console());
    }
    return 0;
  }

  private void run(Job job, InputPlan plan, Engine engine, Console console) throws IOException {
    ResultSchema schema = job.schema();
    List<Attachment> attachments = pictures.attachments(schema, top(), settings());
    try (Delivery delivery = output.plan(schema, filesRead.all(), attachments, console);
        Scratch scratch =
            Scratch.createIn(
                engine
                    .scratchParent()
                    .or(delivery::scratchParent)
                    .orElseGet(PathNames::temporaryFolder))) {
      Stages stages = new Stages(showStages, scratch);
      Consumer<Pipeline> steps =
          pipeline -> {
            PCollection<TextPiece> text = pipeline.apply(plan);
            stages.tapRead(text);
            job.applyTo(text, scratch, stages);
          };
      try (Closeable unused = engine.isDirect() ? scratch.openSpill(engine.parallelism()) : null) {
        Progress.show(console, plan.bytesToRead(), () -> engine.run(steps));
      }
      Result result = job.result(scratch, plan);
      stages.describe(result.rows()).forEach(console.err()::println);
      boolean wasRead = delivery.deliver(result);
      List<String> summary = Summary.of(result, plan.passedOver());
      // A reader that left early is spared the totals, but not what was passed over.
      summary.subList(0, summary.size() - (wasRead ? 0 : 1)).forEach(console.err()::println);
    }
  }

  /** Returns the inputs, and the values of those of Tally's options that name files. */
  private List<String> paths() {
    List<String> paths = new ArrayList<>();
    for (ArgSpec argument : spec.args()) {
      if (!(argument instanceof OptionSpec option)
          || OPTIONS_THAT_TAKE_PATHS.contains(option.longestName())) {
        argument.stringValues().forEach(value -> paths.add(value.strip()));
      }
    }
    return paths;
  }

  private void checkSpelling() {
    if (beamArgs.isEmpty()) {
      return;
    }
    Set<String> beamNames = Engine.optionNames();
    for (String argument : beamArgs) {
      String name = argument.split("=", 2)[0];
      if (!beamNames.contains(name)) {
        String hint = Spelling.suggest(name, spec.optionsMap().keySet());
        throw new UsageException(
            "Unknown option "
                + name
                + (hint.isEmpty() ? Spelling.suggest(name, new TreeSet<>(beamNames)) : hint)
                + "\nSee '"
                + spec.qualifiedName()
                + " --help'.");
      }
    }
  }

  /** Returns the options that were given, as the report shows them. */
  private Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("command", spec.qualifiedName());
    settings.put("input", String.join(" ", input.displayNames()));
    for (OptionSpec option : spec.options()) {
      if (!option.originalStringValues().isEmpty()) {
        settings.put(option.longestName(), String.join(",", shownValues(option)));
      }
    }
    return settings;
  }

  private static List<String> shownValues(OptionSpec option) {
    return OPTIONS_THAT_TAKE_URLS.contains(option.longestName())
        ? option.stringValues().stream().map(String::strip).map(Listing::displayName).toList()
        : option.originalStringValues();
  }
}
