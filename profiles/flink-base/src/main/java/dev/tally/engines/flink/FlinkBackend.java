package dev.tally.engines.flink;

import dev.tally.engines.Backend;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.beam.runners.flink.FlinkPipelineOptions;
import org.apache.beam.runners.flink.FlinkRunner;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult.State;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.flink.runtime.util.EnvironmentInformation;

/** Flink, embedded or on the cluster that flink run or {@code --flinkMaster} names. */
@SuppressWarnings("NullAway.Init") // configure comes first
public final class FlinkBackend implements Backend {
  private static final Duration RESTART_DELAY = Duration.ofSeconds(5);

  private Environment environment;

  @Override
  public Class<FlinkRunner> runner() {
    return FlinkRunner.class;
  }

  @Override
  public void requireOwnEngine() {
    Build.PROFILE.requireToServe(EnvironmentInformation.getVersion());
  }

  @Override
  public Class<FlinkPipelineOptions> optionSet() {
    return FlinkPipelineOptions.class;
  }

  @Override
  public Map<String, String> defaults() {
    return Map.of(
        "--jobName", "tally",
        // Shuffles go through files, so a job can finish on fewer workers than it started with.
        "--executionModeForBatch", "BATCH",
        "--fasterCopy", "true",
        "--disableMetrics", "true");
  }

  @Override
  public void configure(PipelineOptions options, OptionalInt asked) {
    FlinkPipelineOptions flink = options.as(FlinkPipelineOptions.class);
    environment = Environments.choose(flink, asked);
    flink.setParallelism(environment.parallelism());
    flink.setFlinkMaster(FlinkPipelineOptions.AUTO);
  }

  @Override
  public int parallelism() {
    return environment.parallelism();
  }

  /**
   * Flink's restarts cannot tell bad input from a lost worker, and must go on for a minute to
   * outlast one. So a job starts with the cluster's own setting, which by default is no restart,
   * and is sent again with restarts only once the cluster itself has failed it.
   */
  @Override
  public State run(Supplier<Pipeline> pipeline) {
    try {
      environment.restartAsConfigured();
      return submit(pipeline.get());
    } catch (RuntimeException failure) {
      if (!isClusterFault(failure)) {
        throw failure;
      }
      // Each task of a lost worker uses up one restart.
      environment.restart(12 + 2 * parallelism(), RESTART_DELAY);
      return submit(pipeline.get());
    }
  }

  private State submit(Pipeline pipeline) {
    PrintStream stdout = System.out;
    // flink run prints the job's id and statistics here, where they would mix with the result.
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    try {
      return environment.runIn(() -> pipeline.run().waitUntilFinish());
    } finally {
      System.setOut(stdout);
    }
  }

  /** Goes by the printed trace, since a worker's exception does not always arrive as an object. */
  private static boolean isClusterFault(RuntimeException failure) {
    String trace = ExceptionUtils.getStackTrace(failure);
    return trace.contains("Recovery is suppressed")
        && Stream.of(
                "UserCodeException",
                "BadInputException",
                "OutOfMemoryError",
                "NoResourceAvailableException")
            .noneMatch(trace::contains);
  }
}
