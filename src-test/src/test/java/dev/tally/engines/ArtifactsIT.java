package dev.tally.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.engines.Command.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What Maven makes of a fresh clone of the last commit: the library, the archive, exec:java. */
public class ArtifactsIT {
  @ClassRule public static final TemporaryFolder TEMP = new TemporaryFolder();

  private static final String VERSION = System.getProperty("tally.version");
  private static Path clone;

  @BeforeClass
  public static void install() throws Exception {
    clone = TEMP.newFolder().toPath();
    Command.in(clone, "git", "clone", Command.ROOT.toUri(), ".").run().output();
    maven(clone, "install", "-pl", "transforms", "-am").output();
  }

  @Test
  public void theLibraryHasSourcesAndJavadoc() {
    for (String kind : List.of("", "-sources", "-javadoc")) {
      assertThat(clone.resolve("transforms/target/tally-transforms-" + VERSION + kind + ".jar"))
          .isNotEmptyFile();
    }
  }

  @Test
  public void theBuildRefusesALibraryThatOldClustersCannotLoad() throws Exception {
    Path copy = TEMP.newFolder().toPath();
    Command.in(copy, "git", "clone", clone, ".").run().output();
    Path pom = copy.resolve("transforms/pom.xml");
    Files.writeString(pom, Files.readString(pom).replace("${tally.clusterRelease}", "21"));

    Outcome outcome = maven(copy, "package", "-Dlauncher", "-pl", "transforms", "-am");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out() + outcome.err()).contains("cluster-release");
  }

  @Test
  public void theExampleRunsOutsideTheCheckoutOnALeanLibrary() throws Exception {
    Path example = TEMP.newFolder().toPath();
    FileUtils.copyDirectory(clone.resolve("examples/windowed-words").toFile(), example.toFile());

    assertThat(maven(example, "compile", "exec:java").output().lines())
        .containsExactlyInAnyOrderElementsOf(Files.readAllLines(example.resolve("expected.txt")));

    String list = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:list";
    maven(
            example,
            list,
            "-DoutputFile=list",
            "-DexcludeArtifactIds=beam-runners-direct-java,slf4j-nop")
        .output();
    assertThat(example.resolve("list"))
        .content()
        .contains("tally-transforms", "beam-sdks-java-core")
        .doesNotContain(
            "runners", "picocli", "duckdb", "hadoop", "slf4j-simple", "log4j", "logback");
  }

  @Test
  public void theArchiveRunsFromAnotherFolder() throws Exception {
    maven(clone, "package", "-Pdist", "-pl", "profiles/direct", "-am").output();
    Path home = TEMP.newFolder().toPath();
    Path archive = clone.resolve("profiles/direct/target/tally-" + VERSION + ".tar.gz");
    Command.in(home, "tar", "xzf", archive, "--strip-components=1").run().output();
    Path tally = home.resolve("bin/tally");
    Path elsewhere = TEMP.newFolder().toPath();
    Path caches = TEMP.newFolder().toPath();

    Outcome first =
        Command.in(elsewhere, tally, Book.job())
            .with("XDG_CACHE_HOME", caches)
            .with("JAVA_OPTS", "-Xlog:class+load:stderr")
            .run();
    assertThat(first.output()).isEqualTo(Book.counts());
    assertThat(first.err()).contains("dev.tally.cli.Main source: shared objects file");
    assertThat(caches.resolve("tally").toFile().list()).singleElement().asString().endsWith(".aot");

    Outcome homeless =
        Command.in(elsewhere, tally, Book.job()).with("XDG_CACHE_HOME", archive).run();
    assertThat(homeless.output()).isEqualTo(Book.counts());
    assertThat(homeless.err().lines()).hasSize(1);
  }

  @Test
  public void execJavaRunsEachProfileInTurn() throws Exception {
    String job = "-Dexec.args=" + String.join(" ", Book.job());
    for (String profile : List.of("spark", "spark-4", "flink", "flink-2", "direct")) {
      String runner = profile.split("-")[0];
      Outcome outcome =
          maven(clone, "compile", "exec:java", "-P" + profile, job + " --runner=" + runner);

      assertThat(outcome.output()).as(profile).isEqualTo(Book.counts());
      assertThat(outcome.err().lines()).as(profile).hasSize(1);
    }
  }

  @Test
  public void execJavaEndsWithTheJobsStatus() throws Exception {
    Outcome outcome =
        maven(clone, "compile", "exec:java", "-Dexec.args=words x --runner=SparkRunner");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("-Pspark").doesNotContain("\tat ");
  }

  private static Outcome maven(Path folder, String... args) throws Exception {
    return Command.in(folder, "mvn", "-q", List.of(args)).run();
  }
}
