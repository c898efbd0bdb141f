package dev.tally.engines.spark;

import dev.tally.engines.Backend;
import dev.tally.engines.EngineLogs;
import dev.tally.engines.Masters;
import dev.tally.results.TempFolder;
import dev.tally.results.UsageException;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.apache.beam.runners.spark.SparkCommonPipelineOptions;
import org.apache.beam.runners.spark.SparkContextOptions;
import org.apache.beam.runners.spark.SparkRunner;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult.State;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** Spark, embedded or on the cluster that spark-submit or {@code --sparkMaster} names. */
@SuppressWarnings("NullAway.Init") // configure comes first
public final class SparkBackend implements Backend {
  private static final String MASTER = "spark.master";
  private static final String STANDALONE = "spark://";
  private static final String PARALLELISM = "spark.default.parallelism";
  private static final String EXECUTOR_FLAGS = "spark.executor.extraJavaOptions";
  private static final int POLL_MILLIS = 50;

  private SparkContextOptions options;
  private SparkConf conf;
  private @Nullable JavaSparkContext context;

  @Override
  public Class<SparkRunner> runner() {
    return SparkRunner.class;
  }

  @Override
  public void requireOwnEngine() {
    Build.PROFILE.requireToServe(org.apache.spark.package$.MODULE$.SPARK_VERSION());
  }

  @Override
  public Class<SparkContextOptions> optionSet() {
    return SparkContextOptions.class;
  }

  @Override
  public Map<String, String> defaults() {
    return Map.of("--appName", "tally", "--enableSparkMetricSinks", "false");
  }

  @Override
  public void configure(PipelineOptions beamOptions, OptionalInt asked) {
    options = beamOptions.as(SparkContextOptions.class);
    conf = new SparkConf().setAppName(options.getAppName());
    // Else Spark 4 loads its log settings at its first message, and says so.
    conf.initializeLogIfNecessary(/* isInterpreter= */ false, /* silent= */ true);
    EngineLogs.restore();
    asked.ifPresent(tasks -> conf.set(PARALLELISM, Integer.toString(tasks)));
    String named = options.getSparkMaster();
    if (!named.equals(SparkCommonPipelineOptions.DEFAULT_MASTER_URL)) {
      conf.setMaster(named);
    }
    conf.setIfMissing(MASTER, "local[" + conf.get(PARALLELISM, "*") + "]");
    conf.setIfMissing("spark.ui.enabled", "false");
    conf.setIfMissing("spark.ui.showConsoleProgress", "false");
    if (conf.get(MASTER).startsWith("local")) {
      conf.setIfMissing("spark.driver.host", "127.0.0.1");
      conf.setIfMissing("spark.local.dir", TempFolder.newFolder("tally-engine-").path());
    } else {
      configureForCluster(conf.get(MASTER));
    }
    // The context is made here, so Beam has no jars to send.
    options.setSparkMaster("local");
  }

  @Override
  public int parallelism() {
    return context().defaultParallelism();
  }

  @Override
  public State run(Supplier<Pipeline> pipeline) {
    try (JavaSparkContext spark = context()) {
      options.setUsesProvidedSparkContext(true);
      options.setProvidedSparkContext(spark);
      return pipeline.get().run().waitUntilFinish();
    }
  }

  private void configureForCluster(String master) {
    if (master.startsWith(STANDALONE)) {
      Masters.requireReachable(
          "Spark",
          master.substring(STANDALONE.length()),
          "--sparkMaster or spark-submit's --master");
    } else if (!master.matches("yarn|k8s://.+|mesos://.+")) {
      throw new UsageException(
          "Unknown Spark master '" + master + "'. Write spark://HOST:PORT or local[THREADS].");
    }
    if (!conf.contains("spark.submit.deployMode")) {
      options.setSparkMaster(master);
      SparkCommonPipelineOptions.prepareFilesToStage(options);
      conf.setJars(options.getFilesToStage().toArray(String[]::new));
    }
    if (!conf.contains("spark.executor.defaultJavaOptions")) {
      conf.setIfMissing(EXECUTOR_FLAGS, "-XX:+UseParallelGC -XX:+UseTransparentHugePages");
    }
  }

  private JavaSparkContext context() {
    if (context == null) {
      context = new JavaSparkContext(conf);
      if (!context.isLocal() && !conf.contains(PARALLELISM)) {
        awaitExecutors(context);
      }
    }
    return context;
  }

  /**
   * Spark counts the cores of the executors that have joined, and a job that is cut up before they
   * have stays in two parts. So wait, ten seconds at most, until they stop arriving.
   */
  private static void awaitExecutors(JavaSparkContext spark) {
    int seen = 0;
    int quietPolls = 0;
    for (int poll = 0; poll < 10_000 / POLL_MILLIS && quietPolls < 6; poll++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
      int executors = spark.sc().statusTracker().getExecutorInfos().length - 1; // less the driver
      quietPolls = executors > 0 && executors == seen ? quietPolls + 1 : 0;
      seen = executors;
    }
  }
}
