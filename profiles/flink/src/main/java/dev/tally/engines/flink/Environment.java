package dev.tally.engines.flink;

import java.time.Duration;
import java.util.function.Supplier;
import org.apache.beam.runners.flink.FlinkExecutionEnvironments;
import org.apache.beam.runners.flink.FlinkPipelineOptions;
import org.apache.flink.api.common.restartstrategy.RestartStrategies;
import org.apache.flink.api.java.ExecutionEnvironment;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobListener;

/** What the backend needs of Flink 1, where Beam runs batch jobs on the DataSet API. */
@SuppressWarnings("deprecation") // the whole of that API
record Environment(ExecutionEnvironment flink) {
  static boolean isUnderFlinkRun() {
    return !ExecutionEnvironment.areExplicitEnvironmentsAllowed();
  }

  static Environment ofFlinkRun() {
    return new Environment(ExecutionEnvironment.getExecutionEnvironment());
  }

  static Environment of(Configuration settings) {
    return new Environment(new ExecutionEnvironment(settings));
  }

  static Environment remote(FlinkPipelineOptions options) {
    return new Environment(FlinkExecutionEnvironments.createBatchExecutionEnvironment(options));
  }

  Configuration settings() {
    return flink.getConfiguration();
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
    flink.setRestartStrategy(RestartStrategies.fallBackRestart());
  }

  void restart(int times, Duration pause) {
    flink.setRestartStrategy(RestartStrategies.fixedDelayRestart(times, pause.toMillis()));
  }

  /** Runs code in which Beam finds this environment as the one that flink run set up. */
  <T> T runIn(Supplier<T> code) {
    return Context.with(flink, code);
  }

  /** The hand-over is open to subclasses alone. */
  private static final class Context extends ExecutionEnvironment {
    static <T> T with(ExecutionEnvironment flink, Supplier<T> code) {
      boolean underFlinkRun = isUnderFlinkRun();
      initializeContextEnvironment(() -> flink);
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
