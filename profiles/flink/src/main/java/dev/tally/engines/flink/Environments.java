package dev.tally.engines.flink;

import dev.tally.engines.Masters;
import dev.tally.engines.SpillFolder;
import dev.tally.results.UsageException;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.apache.beam.runners.flink.FlinkExecutionEnvironments;
import org.apache.beam.runners.flink.FlinkPipelineOptions;
import org.apache.beam.sdk.util.construction.resources.PipelineResources;
import org.apache.flink.api.java.ExecutionEnvironment;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.GlobalConfiguration;
import org.apache.flink.configuration.HighAvailabilityOptions;
import org.apache.flink.configuration.RestOptions;

/**
 * Makes the Flink environment of a job and hands it to Beam, whose options reach few of its
 * settings. Extends Flink's class only because the hand-over is open to subclasses alone.
 */
@SuppressWarnings("deprecation") // Beam runs batch jobs on Flink's DataSet API
final class Environments extends ExecutionEnvironment {
  private static final int SORT_MEGABYTES_PER_TASK = 256;

  private Environments() {}

  static ExecutionEnvironment choose(FlinkPipelineOptions options, OptionalInt parallelism) {
    String master = options.getFlinkMaster();
    ExecutionEnvironment environment;
    if (!master.equals(FlinkPipelineOptions.AUTO) && !master.equals("[local]")) {
      environment = remote(options);
    } else if (areExplicitEnvironmentsAllowed()) {
      return embedded(options, parallelism.orElse(Runtime.getRuntime().availableProcessors()));
    } else {
      environment = getExecutionEnvironment(); // flink run's
    }
    environment.setParallelism(parallelism.orElse(Math.max(1, environment.getParallelism())));
    Configuration conf = environment.getConfiguration();
    // The submitter delivers the result, so it waits, and the job ends when it is interrupted.
    conf.set(DeploymentOptions.ATTACHED, true);
    // In application mode the submitter is part of the cluster, and sends no heartbeats.
    conf.set(
        DeploymentOptions.SHUTDOWN_IF_ATTACHED,
        !"embedded".equals(conf.get(DeploymentOptions.TARGET)));
    requireReachable(conf);
    environment.registerJobListener(new JobWatch(conf));
    return environment;
  }

  /** Runs code in which Beam finds {@code environment} as the one that flink run set up. */
  static <T> T runIn(ExecutionEnvironment environment, Supplier<T> code) {
    boolean underFlinkRun = !areExplicitEnvironmentsAllowed();
    initializeContextEnvironment(() -> environment);
    try {
      return code.get();
    } finally {
      if (!underFlinkRun) {
        resetContextEnvironment();
      }
    }
  }

  private static ExecutionEnvironment embedded(FlinkPipelineOptions options, int parallelism) {
    Configuration conf = new Configuration();
    conf.setString("jobmanager.bind-host", "127.0.0.1");
    conf.setString("taskmanager.bind-host", "127.0.0.1");
    conf.setString("rest.bind-address", "127.0.0.1");
    conf.setString("classloader.check-leaked-classloader", "false");
    conf.setString("taskmanager.memory.managed.size", SORT_MEGABYTES_PER_TASK * parallelism + "m");
    // One process cannot lose a part of itself, but a long collection pause would look so.
    conf.setString("heartbeat.timeout", Integer.toString(Integer.MAX_VALUE));
    // Flink stops in the background and closes Pekko's class loader, which this hook would need.
    System.setProperty("pekko.coordinated-shutdown.run-by-jvm-shutdown-hook", "off");
    String spill = SpillFolder.create();
    conf.setString("io.tmp.dirs", spill);
    conf.setString("web.tmpdir", spill);
    // Given no class path, Flink uses the system's class loader, which under exec:java is Maven's.
    conf.setString("pipeline.classpaths", Path.of(spill, "none").toUri().toString());
    if (options.getFlinkConfDir() != null) {
      conf.addAll(GlobalConfiguration.loadConfiguration(options.getFlinkConfDir()));
    }
    conf.set(DeploymentOptions.TARGET, "local");
    conf.set(DeploymentOptions.ATTACHED, true);
    ExecutionEnvironment environment = new ExecutionEnvironment(conf);
    environment.setParallelism(parallelism);
    return environment;
  }

  private static ExecutionEnvironment remote(FlinkPipelineOptions options) {
    if (!areExplicitEnvironmentsAllowed()) {
      throw new UsageException(
          "Under flink run, name the master with its -m option, not with --flinkMaster.");
    }
    PipelineResources.prepareFilesForStaging(options);
    // The cluster has its own Flink and Kryo, and only the submitter runs queries.
    options.setFilesToStage(
        options.getFilesToStage().stream()
            .filter(jar -> !jar.matches(".*/(flink-|kryo-|chill-|duckdb_)[^/]*"))
            .toList());
    return FlinkExecutionEnvironments.createBatchExecutionEnvironment(options);
  }

  /** With YARN, Kubernetes or high availability, the address is not known in advance. */
  private static void requireReachable(Configuration conf) {
    if ("remote".equals(conf.get(DeploymentOptions.TARGET))
        && conf.get(HighAvailabilityOptions.HA_MODE).equalsIgnoreCase("none")) {
      Masters.requireReachable(
          "Flink",
          conf.get(RestOptions.ADDRESS) + ":" + conf.get(RestOptions.PORT),
          "--flinkMaster or flink run's -m");
    }
  }
}
