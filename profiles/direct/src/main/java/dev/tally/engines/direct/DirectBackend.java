package dev.tally.engines.direct;

import dev.tally.engines.Backend;
import dev.tally.engines.HeapWatch;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.apache.beam.runners.direct.DirectOptions;
import org.apache.beam.runners.direct.DirectRunner;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult;
import org.apache.beam.sdk.PipelineResult.State;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.util.construction.SplittableParDo;
import org.joda.time.Duration;

/** The Direct runner, without the checks that it makes for the sake of tests. */
public final class DirectBackend implements Backend {
  private static final String WORKER = "direct-runner-worker";
  private static final long LOOK_EVERY_MILLIS = 200;
  private static final int IDLE_LOOKS = 25;
  private static final long PATIENCE_MILLIS = 1000;

  /** A thread with less would spend its time on passing on tiny tables. */
  private static final long LEAST_HEAP_PER_THREAD = 32 << 20;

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
    direct.setBlockOnRun(false);
    long most = Math.max(1, Runtime.getRuntime().maxMemory() / LEAST_HEAP_PER_THREAD);
    parallelism = (int) Math.min(most, asked.orElse(direct.getTargetParallelism()));
    direct.setTargetParallelism(parallelism);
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
    HeapWatch heap = new HeapWatch();
    PipelineResult job = built.run();
    try {
      return await(job, heap);
    } catch (RuntimeException | OutOfMemoryError failure) {
      if (heap.mayHaveRunOut() || failure instanceof OutOfMemoryError) {
        stopWorkers(job);
      }
      throw failure;
    }
  }

  /** An error in the runner's own bookkeeping ends a job without a cause, or never ends it. */
  private static State await(PipelineResult job, HeapWatch heap) {
    Duration betweenLooks = Duration.millis(LOOK_EVERY_MILLIS);
    int idleLooks = 0;
    while (idleLooks < IDLE_LOOKS && !heap.isThrashing()) {
      State end = job.waitUntilFinish(betweenLooks);
      if (end == State.FAILED && heap.mayHaveRunOut()) {
        break;
      } else if (end != null && end.isTerminal()) {
        return end;
      }
      idleLooks =
          heap.mayHaveRunOut() && !heap.isLabouring() && !isAnyStepRunning() ? idleLooks + 1 : 0;
    }
    throw new OutOfMemoryError("on a worker");
  }

  private static boolean isAnyStepRunning() {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(Arrays::stream)
        .anyMatch(frame -> frame.getClassName().endsWith(".DirectTransformExecutor"));
  }

  /** Frees their memory, which saying what happened and removing temporary files will need. */
  private static void stopWorkers(PipelineResult job) {
    Thread[] threads = new Thread[2 * Thread.activeCount()];
    int count = Thread.enumerate(threads);
    for (int at = 0; at < count; at++) {
      if (threads[at].getName().startsWith(WORKER)) {
        threads[at].interrupt();
      }
    }
    try {
      job.cancel();
      for (int at = 0; at < count; at++) {
        if (threads[at].getName().startsWith(WORKER)) {
          threads[at].join(PATIENCE_MILLIS);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      // The failure that is on its way says more.
    }
  }
}
