package dev.tally.engines;

import static dev.tally.engines.Command.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.engines.Command.Outcome;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Which build reaches which cluster, and what the others say. */
public class ClusterChoiceIT {
  @Rule public final TemporaryFolder temp = new TemporaryFolder();

  @Test
  public void theLauncherReachesSpark3OnJava17() throws Exception {
    assertThat(launcherOn(Way.SPARK_CLUSTER).run().output()).isEqualTo(Book.counts());
  }

  @Test
  public void theLauncherNamesTheProfileThatReachesFlink2() throws Exception {
    assertAdvises(launcherOn(Way.FLINK_2_CLUSTER).run(), "TALLY_PROFILE=flink-2");

    Outcome advised = launcherOn(Way.FLINK_2_CLUSTER).with("TALLY_PROFILE", "flink-2").run();
    assertThat(advised.output()).isEqualTo(Book.counts());
  }

  @Test
  public void aJarOnTheOtherMajorVersionNamesTheRightOne() throws Exception {
    assertEachNamesTheOther(Way.SPARK_CLUSTER, Way.SPARK_4_CLUSTER);
    assertEachNamesTheOther(Way.FLINK_1_20_CLUSTER, Way.FLINK_2_CLUSTER);
  }

  private void assertEachNamesTheOther(Way older, Way newer) throws Exception {
    Path folder = temp.getRoot().toPath();
    assertAdvises(
        older.cluster(folder, newer.jar(), Book.job()).run(), "Send " + older.jar().getFileName());
    assertAdvises(
        newer.cluster(folder, older.jar(), Book.job()).run(), "Send " + newer.jar().getFileName());
  }

  private Command launcherOn(Way way) {
    return way.cluster(temp.getRoot().toPath(), "--with", ROOT.resolve("tally"), Book.job())
        .with("SPARK_LOCAL_IP", "127.0.0.1");
  }

  private static void assertAdvises(Outcome outcome, String advice) {
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains(advice).doesNotContain("\tat ");
  }
}
