package dev.tally.engines;

import static dev.tally.engines.Command.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.testing.Clusters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** The ways to run a job: through ./tally, or as a jar on a real cluster of two workers. */
enum Way {
  DIRECT("direct", ""),
  EMBEDDED_SPARK("spark", ""),
  EMBEDDED_SPARK_4("spark-4", ""),
  EMBEDDED_FLINK("flink", ""),
  EMBEDDED_FLINK_2("flink-2", ""),
  SPARK_CLUSTER("spark", "spark"),
  SPARK_4_CLUSTER("spark-4", "spark-4"),
  FLINK_2_CLUSTER("flink-2", "flink-2"),
  FLINK_1_20_CLUSTER("flink", "flink-1.20"),
  FLINK_1_18_CLUSTER("flink", "flink-1.18");

  /** On small inputs, the optimizing compilers of six JVMs would take more time than they save. */
  static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  private final String profile;
  private final String cluster;

  Way(String profile, String cluster) {
    this.profile = profile;
    this.cluster = cluster;
  }

  boolean isCluster() {
    return !cluster.isEmpty();
  }

  boolean isSpark() {
    return profile.startsWith("spark");
  }

  Path jar() {
    return ROOT.resolve("profiles/" + profile + "/target/tally-" + profile + ".jar");
  }

  /** Returns the command that starts this cluster and gives it {@code words}. */
  Command cluster(Path folder, Object... words) {
    return Command.in(folder, Clusters.SCRIPT, cluster, List.of(words))
        .with("JAVA_TOOL_OPTIONS", QUICK_START);
  }

  /** Returns the command that a user types. */
  Command tally(Path folder, List<String> args) {
    return isCluster()
        ? cluster(folder, jar(), args)
        : Command.in(folder, ROOT.resolve("tally"), args, "--runner=" + profile.split("-")[0])
            .with("TALLY_PROFILE", profile);
  }

  /** Returns the command that runs {@link Batch} in {@code folder}, on the same jars. */
  Command batch(Path folder) throws IOException, InterruptedException {
    if (!isCluster()) {
      return embed(folder, Batch.class, folder);
    }
    String option = isSpark() ? "--jars" : "--classpath";
    List<?> options =
        List.of(option, jarOf(Batch.class, folder).toUri(), "--class", Batch.class.getName());
    return cluster(folder, options, jar(), folder);
  }

  /** Returns the command that runs a test's own main class on the jars of ./tally. */
  Command embed(Path folder, Class<?> main, Object... args)
      throws IOException, InterruptedException {
    tally(folder, List.of("words", "--help")).run().output(); // builds the profile
    Path lib = ROOT.resolve(".build/" + profile + "/lib");
    List<String> flags = List.of("@" + lib.resolve("jvm.options"), QUICK_START);
    String classPath = jarOf(main, folder) + ":" + lib + "/*";
    return Command.in(folder, Command.JAVA, flags, "-cp", classPath, main.getName(), List.of(args));
  }

  /** Compiles a test's main class again, for the oldest cluster's Java. */
  private static Path jarOf(Class<?> main, Path folder) throws IOException {
    Path source =
        ROOT.resolve("src-test/src/test/java/" + main.getName().replace('.', '/') + ".java");
    Path classes = Files.createTempDirectory(folder, "classes");
    Path jar = folder.resolve("driver.jar");
    String classPath = System.getProperty("java.class.path");
    runTool("javac", "--release", 17, "-cp", classPath, "-d", classes, source);
    runTool("jar", "--create", "--file", jar, "-C", classes, ".");
    return jar;
  }

  private static void runTool(String name, Object... args) {
    String[] words = Stream.of(args).map(Object::toString).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }
}
