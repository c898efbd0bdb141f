package dev.tally.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;

/** The script that starts real clusters, and what it installs. */
public final class Clusters {
  public static final Path SCRIPT =
      Path.of(System.getProperty("tally.root", ".."), "src-test", "cluster");

  private Clusters() {}

  public static Path java17() throws IOException, InterruptedException {
    return withSpark().resolve("java-17/lib/jvm");
  }

  public static Path spark3() throws IOException, InterruptedException {
    return withSpark().resolve("spark/lib/python3.11/site-packages/pyspark");
  }

  private static Path withSpark() throws IOException, InterruptedException {
    Process install = new ProcessBuilder(SCRIPT.toString(), "spark", "--install").start();
    String errors = install.errorReader().readAllAsString();
    assertThat(install.waitFor()).as(errors).isZero();
    return Path.of(install.inputReader().readLine());
  }
}
