package dev.tally.engines;

import dev.tally.internal.files.PathNames;
import dev.tally.results.UsageException;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.beam.sdk.io.hdfs.HadoopFileSystemOptions;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.hadoop.conf.Configuration;

/** Registers Hadoop's file system with Beam, for the jobs that name a path on it. */
final class Hdfs {
  private static final Pattern PATH =
      Pattern.compile("^(" + String.join("|", PathNames.HADOOP_SCHEMES) + "):/(/[^/])?");
  private static final String DEFAULT_FS = "fs.defaultFS";

  private Hdfs() {}

  static void configure(PipelineOptions options, List<String> paths) {
    List<MatchResult> named =
        Stream.concat(paths.stream(), Stream.ofNullable(options.getTempLocation()))
            .flatMap(path -> PATH.matcher(path).results())
            .toList();
    if (!named.isEmpty()) {
      register(
          options, named.get(0).group(1), named.stream().allMatch(path -> path.group(2) != null));
    } else if (System.getenv("HADOOP_CONF_DIR") != null || System.getenv("YARN_CONF_DIR") != null) {
      // Beam would otherwise read these folders, and start Hadoop, for every job.
      options.as(HadoopFileSystemOptions.class).setHdfsConfiguration(null);
    }
  }

  private static void register(PipelineOptions options, String scheme, boolean namesHost) {
    HadoopFileSystemOptions hadoop = options.as(HadoopFileSystemOptions.class);
    Configuration merged = new Configuration(false);
    for (Configuration found :
        Objects.requireNonNullElse(hadoop.getHdfsConfiguration(), List.<Configuration>of())) {
      found.forEach(setting -> merged.set(setting.getKey(), setting.getValue()));
    }
    // Beam serves the scheme of the default file system alone.
    if (!merged.get(DEFAULT_FS, "").startsWith(scheme + ":")) {
      if (!namesHost) {
        throw new UsageException(
            "%s:/// needs a name node. Write %s://HOST:PORT/PATH, or set HADOOP_CONF_DIR to the folder of your core-site.xml."
                .formatted(scheme, scheme));
      }
      merged.set(DEFAULT_FS, scheme + ":///");
    }
    // After Ctrl-C the scratch folder is still to be removed, so Hadoop must not close first.
    merged.setBoolean("fs.automatic.close", false);
    // The file store shares Beam's client, which has these settings.
    merged.setBoolean("fs." + scheme + ".impl.disable.cache", false);
    hadoop.setHdfsConfiguration(List.of(merged));
  }
}
