package dev.tally.engines.direct;

import dev.tally.engines.Backend;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.apache.beam.runners.direct.DirectOptions;
import org.apache.beam.runners.direct.DirectRunner;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult.State;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.util.construction.SplittableParDo;

/** The Direct runner, without the checks that it makes for the sake of tests. */
public final class DirectBackend implements Backend {
  private int parallelism;

  @Override
  public Class<DirectRunner> runner() {
    return DirectRunner.class;
  }

  @Override
  public Class<DirectOptions> optionSet() {
    return DirectOptions.class;
  }

  @Override
  public Map<String, String> defaults() {
    return Map.of(
        "--enforceImmutability", "false",
        "--enforceEncodability", "false",
        "--targetParallelism", Integer.toString(Runtime.getRuntime().availableProcessors()));
  }

  @Override
  public void configure(PipelineOptions options, OptionalInt asked) {
    DirectOptions direct = options.as(DirectOptions.class);
    asked.ifPresent(direct::setTargetParallelism);
    parallelism = direct.getTargetParallelism();
  }

  @Override
  public int parallelism() {
    return parallelism;
  }

  @Override
  public State run(Supplier<Pipeline> pipeline) {
    Pipeline built = pipeline.get();
    // The runner does this too, but only after it has generated code for the steps that it drops.
    SplittableParDo.convertReadBasedSplittableDoFnsToPrimitiveReadsIfNecessary(built);
    return built.run().waitUntilFinish();
  }
}
