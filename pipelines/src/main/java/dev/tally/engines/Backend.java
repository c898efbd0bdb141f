package dev.tally.engines;

import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult;
import org.apache.beam.sdk.PipelineRunner;
import org.apache.beam.sdk.options.PipelineOptions;

/**
 * What is particular to one Beam runner. Each module under {@code profiles/} provides one as a
 * service, and an instance serves one job.
 */
public interface Backend {
  Class<? extends PipelineRunner<?>> runner();

  /** Refuses an engine that this build was not made for. Comes before any use of its classes. */
  default void requireOwnEngine() {}

  /** Returns the runner's own options, which include those of {@link #defaults}. */
  Class<? extends PipelineOptions> optionSet();

  /** Returns Beam options, by name, that hold unless the command line sets them. */
  Map<String, String> defaults();

  /** Takes the job's settings, and refuses early what cannot work, such as a silent master. */
  void configure(PipelineOptions options, OptionalInt parallelism);

  /** Returns how many tasks run at once. */
  int parallelism();

  /**
   * Runs a pipeline, and returns the state it ended in. Each call of {@code pipeline} builds it.
   */
  PipelineResult.State run(Supplier<Pipeline> pipeline);
}
