package dev.tally.engines.flink;

import java.time.Duration;
import java.util.function.Supplier;
import org.apache.beam.runners.flink.FlinkExecutionEnvironments;
import org.apache.beam.runners.flink.FlinkPipelineOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.core.execution.JobListener;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** What the backend needs of Flink 2, where Beam runs batch jobs on the DataStream API. */
record Environment(StreamExecutionEnvironment flink) {
  static boolean isUnderFlinkRun() {
    return !StreamExecutionEnvironment.areExplicitEnvironmentsAllowed();
  }

  static Environment ofFlinkRun() {
    return new Environment(StreamExecutionEnvironment.getExecutionEnvironment());
  }

  static Environment of(Configuration settings) {
    return new Environment(new StreamExecutionEnvironment(settings));
  }

  static Environment remote(FlinkPipelineOptions options) {
    return new Environment(FlinkExecutionEnvironments.createBatchExecutionEnvironment(options));
  }

  Configuration settings() {
    return (Configuration) flink.getConfiguration();
  }

  int parallelism() {
    return flink.getParallelism();
  }

  void setParallelism(int tasks) {
    flink.setParallelism(tasks);
  }

  void watchWith(JobListener listener) {
    flink.registerJobListener(listener);
  }

  void restartAsConfigured() {
    // A job of Flink 2 does so unless it is told otherwise.
  }

  void restart(int times, Duration pause) {
    settings()
        .set(RestartStrategyOptions.RESTART_STRATEGY, "fixed-delay")
        .set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_ATTEMPTS, times)
        .set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_DELAY, pause);
  }

  /** Runs code in which Beam finds this environment as the one that flink run set up. */
  <T> T runIn(Supplier<T> code) {
    return Context.with(flink, code);
  }

  /** The hand-over is open to subclasses alone. */
  private static final class Context extends StreamExecutionEnvironment {
    static <T> T with(StreamExecutionEnvironment flink, Supplier<T> code) {
      boolean underFlinkRun = isUnderFlinkRun();
      initializeContextEnvironment(unused -> flink);
      try {
        return code.get();
      } finally {
        if (!underFlinkRun) {
          resetContextEnvironment();
        }
      }
    }
  }
}
