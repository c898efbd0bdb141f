package dev.tally.engines.flink;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tally.engines.Masters;
import dev.tally.results.TempFolder;
import dev.tally.results.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.apache.beam.runners.flink.FlinkPipelineOptions;
import org.apache.beam.sdk.util.construction.resources.PipelineResources;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.GlobalConfiguration;
import org.apache.flink.configuration.HighAvailabilityOptions;
import org.apache.flink.configuration.RestOptions;

/** Makes the Flink environment of a job, since Beam's options reach few of its settings. */
final class Environments {
  private static final int SORT_MEGABYTES_PER_TASK = 256;
  private static final int ANSWER_MILLIS = 5_000;

  private Environments() {}

  static Environment choose(FlinkPipelineOptions options, OptionalInt parallelism) {
    String master = options.getFlinkMaster();
    Environment environment;
    if (!master.equals(FlinkPipelineOptions.AUTO) && !master.equals("[local]")) {
      environment = remote(options);
    } else if (!Environment.isUnderFlinkRun()) {
      return embedded(options, parallelism.orElse(Runtime.getRuntime().availableProcessors()));
    } else {
      environment = Environment.ofFlinkRun();
    }
    environment.setParallelism(parallelism.orElse(Math.max(1, environment.parallelism())));
    Configuration conf = environment.settings();
    // The submitter delivers the result, so it waits, and the job ends when it is interrupted.
    conf.set(DeploymentOptions.ATTACHED, true);
    // In application mode the submitter is part of the cluster, and sends no heartbeats.
    conf.set(
        DeploymentOptions.SHUTDOWN_IF_ATTACHED,
        !"embedded".equals(conf.get(DeploymentOptions.TARGET)));
    requireReachable(conf);
    environment.watchWith(new JobWatch(conf));
    return environment;
  }

  private static Environment embedded(FlinkPipelineOptions options, int parallelism) {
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
    String spill = TempFolder.newFolder("tally-engine-").path();
    conf.setString("io.tmp.dirs", spill);
    conf.setString("web.tmpdir", spill);
    // Given no class path, Flink uses the system's class loader, which under exec:java is Maven's.
    conf.setString("pipeline.classpaths", Path.of(spill, "none").toUri().toString());
    if (options.getFlinkConfDir() != null) {
      conf.addAll(GlobalConfiguration.loadConfiguration(options.getFlinkConfDir()));
    }
    conf.set(DeploymentOptions.TARGET, "local");
    conf.set(DeploymentOptions.ATTACHED, true);
    Environment environment = Environment.of(conf);
    environment.setParallelism(parallelism);
    return environment;
  }

  private static Environment remote(FlinkPipelineOptions options) {
    if (Environment.isUnderFlinkRun()) {
      throw new UsageException(
          "Under flink run, name the master with its -m option, not with --flinkMaster.");
    }
    PipelineResources.prepareFilesForStaging(options);
    // The cluster has its own Flink and Kryo, and only the submitter runs queries.
    options.setFilesToStage(
        options.getFilesToStage().stream()
            .filter(jar -> !jar.matches(".*/(flink-|kryo-|chill-|duckdb_)[^/]*"))
            .toList());
    return Environment.remote(options);
  }

  /** With YARN, Kubernetes or high availability, the address is not known in advance. */
  private static void requireReachable(Configuration conf) {
    if ("remote".equals(conf.get(DeploymentOptions.TARGET))
        && conf.get(HighAvailabilityOptions.HA_MODE).equalsIgnoreCase("none")) {
      String address = conf.get(RestOptions.ADDRESS) + ":" + conf.get(RestOptions.PORT);
      Masters.requireReachable("Flink", address, "--flinkMaster or flink run's -m");
      Build.PROFILE.requireToServe(versionAt(address));
    }
  }

  /** Returns nothing for a master that wants TLS or a password. Flink's own client knows those. */
  private static String versionAt(String address) {
    try {
      URLConnection page = URI.create("http://" + address + "/config").toURL().openConnection();
      page.setReadTimeout(ANSWER_MILLIS);
      try (InputStream in = page.getInputStream()) {
        return new ObjectMapper().readTree(in).path("flink-version").asText();
      }
    } catch (IOException unanswered) {
      return "";
    }
  }
}
