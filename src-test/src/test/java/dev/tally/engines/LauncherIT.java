package dev.tally.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.engines.Command.Outcome;
import dev.tally.testing.Clusters;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** ./tally in a fresh clone of the last commit, called through a link from another folder. */
public class LauncherIT {
  @ClassRule public static final TemporaryFolder TEMP = new TemporaryFolder();

  private static Path clone;
  private static Path elsewhere;
  private static Path tally;
  private static List<Outcome> firstRuns;

  @BeforeClass
  public static void runTwiceAtOnce() throws Exception {
    elsewhere = TEMP.newFolder().toPath();
    clone = TEMP.getRoot().toPath().resolve("a clone");
    Command.in(elsewhere, "git", "clone", Command.ROOT.toUri(), clone).run().output();
    tally = Files.createSymbolicLink(elsewhere.resolve("link"), Path.of("../a clone/tally"));
    Files.writeString(elsewhere.resolve("in.txt"), "b a b");
    Command first = Command.in(elsewhere, tally, Book.job()).start();
    Command second = Command.in(elsewhere, tally, Book.job()).start();
    firstRuns = List.of(first.await(), second.await());
  }

  @Test
  public void twoFirstRunsShareOneBuild() throws Exception {
    for (Outcome outcome : firstRuns) {
      assertThat(outcome.output()).isEqualTo(Book.counts());
    }
    assertThat(firstRuns).filteredOn(outcome -> outcome.err().contains("building")).hasSize(1);
  }

  @Test
  public void rebuildsOnlyAfterAChangeAndNeverRunsAStaleBuild() throws Exception {
    assertThat(countWords().run().err()).doesNotContain("building");

    Path source = clone.resolve("transforms/src/main/java/dev/tally/internal/bytes/Swar.java");
    Path aside = Files.move(source, elsewhere.resolve("aside"));
    Outcome broken = countWords().run();
    Files.move(aside, source);
    assertThat(broken.status()).isEqualTo(1);
    assertThat(broken.out()).isEmpty();
    assertThat(broken.err()).contains("Swar", "the build failed");

    Outcome mended = countWords().run();
    assertThat(mended.output()).isEqualTo("b\t2\na\t1\n");
    assertThat(mended.err()).contains("building");
  }

  @Test
  public void passesStdinAndAnyFileNameUnderTheCLocale() throws Exception {
    String script = "n=$(printf 'caf\\303\\251'); echo a >$n; echo a | \"$0\" words $n -";
    Command command = Command.in(elsewhere, "bash", "-c", script, tally).with("LC_ALL", "C");

    assertThat(command.run().output()).isEqualTo("a\t2\n");
  }

  @Test
  public void javaOptsMayChooseAnotherCollector() throws Exception {
    Outcome outcome = countWords().with("JAVA_OPTS", "-XX:+UseG1GC -Xlog:gc:stderr").run();

    assertThat(outcome.output()).isEqualTo("b\t2\na\t1\n");
    assertThat(outcome.err()).contains("Using G1");
  }

  @Test
  public void theCacheLeavesRoomInASmallHeap() throws Exception {
    for (String heap : List.of("-Xmx64m", "-Xmx8g -Xmx262144k", "-XX:MaxRAM=200m")) {
      assertThat(countWords().with("JAVA_OPTS", heap).run().output()).isEqualTo("b\t2\na\t1\n");
    }
  }

  @Test
  public void startsFromTheAheadOfTimeCache() throws Exception {
    Outcome outcome = countWords().with("JAVA_OPTS", "-Xlog:class+load:stderr").run();

    assertThat(outcome.err()).contains("dev.tally.cli.Main source: shared objects file");
  }

  @Test
  public void theJvmTakesTheLaunchersPlaceAndSoItsSignals() throws Exception {
    Command waiting = Command.in(elsewhere, tally, "words", "-").start();
    while (!waiting.process().info().command().orElseThrow().endsWith("/java")) {
      Thread.sleep(20);
    }
    waiting.process().toHandle().destroy();

    assertThat(waiting.process().waitFor()).isEqualTo(128 + 15);
    waiting.stop();
  }

  /** Pekko's hook prints a stack trace if it runs while Flink closes Pekko's class loader. */
  @Test
  public void embeddedFlinkStopsWithoutPekkosExitHook() throws Exception {
    Command driver = Way.EMBEDDED_FLINK.embed(elsewhere, ExitHooks.class, "words", "in.txt");
    Outcome outcome = driver.run();

    assertThat(outcome.output()).isEqualTo("b\t2\na\t1\n");
    assertThat(outcome.err()).contains("hook: tally-clean-up").doesNotContain("shutdown-hook");
  }

  @Test
  public void anOlderJavaGetsOneLineOnWhatToInstall() throws Exception {
    countWords().run().output();
    Command toRun = countWords();
    Command toBuild = countWords().with("TALLY_PROFILE", "flink");
    for (Command command : List.of(toRun, toBuild)) {
      Outcome outcome = command.with("JAVA_HOME", Clusters.java17()).run();

      assertThat(outcome.status()).isEqualTo(1);
      assertThat(outcome.err().lines().filter(line -> !line.contains("building the")))
          .singleElement()
          .asString()
          .contains("25 or later", "JAVA_HOME");
    }
  }

  @Test
  public void aSilentMasterGetsAShortMessage() throws Exception {
    String address = "127.0.0.1:" + HdfsServers.freePort();
    for (String master : List.of("--sparkMaster=spark://", "--flinkMaster=")) {
      Outcome outcome =
          Command.in(elsewhere, Command.ROOT.resolve("tally"), Book.job(), master + address).run();

      assertThat(outcome.status()).isEqualTo(1);
      assertThat(outcome.err()).contains("Cannot reach", address).doesNotContain("\tat ");
    }
  }

  private static Command countWords() {
    return Command.in(elsewhere, tally, "words", "in.txt");
  }
}
