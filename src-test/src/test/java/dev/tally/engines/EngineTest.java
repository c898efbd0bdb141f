package dev.tally.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.results.UsageException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import org.apache.beam.sdk.io.FileSystems;
import org.junit.Test;

public class EngineTest {
  @Test
  public void takesARunnersNameAsBeamDoes() {
    assertThat(engine().isDirect()).isTrue();
    for (String name :
        List.of("DirectRunner", "direct", "org.apache.beam.runners.direct.DirectRunner")) {
      assertThat(engine("--runner=" + name).isDirect()).isTrue();
    }
  }

  @Test
  public void aWrongRunnerGetsTheRightNames() {
    assertRefused("--runner=Sprak", "'Sprak'", "SparkRunner", "FlinkRunner");
    assertRefused("--runner", "--runner=");
  }

  @Test
  public void aMissingRunnerGetsTheWayToIt() {
    assertRefused("--runner=FlinkRunner", "-Pflink", "tally-flink.jar");
  }

  @Test
  public void theCommandLineWinsOverTheDefaults() {
    assertThat(engine().parallelism()).isEqualTo(Runtime.getRuntime().availableProcessors());
    assertThat(engine("--parallelism=7").parallelism()).isEqualTo(7);
    assertThat(engine("--targetParallelism=5").parallelism()).isEqualTo(5);
    assertThat(engine("--tempLocation=/shared").scratchParent()).contains("/shared");
  }

  @Test
  public void aWrongValueIsAWrongCommandLine() {
    assertRefused("--parallelism=0", "--parallelism");
    assertRefused("--parallelism=many", "many");
    assertRefused("--enforceImmutability=perhaps", "--enforceImmutability=perhaps");
  }

  @Test
  public void hdfsIsRegisteredOnlyForAJobThatNamesIt() {
    String path = "hdfs://127.0.0.1:8020/out";
    Engine.of(List.of(), List.of("in.txt", path));
    assertThat(FileSystems.matchNewResource(path, false).getScheme()).isEqualTo("hdfs");

    engine("--tempLocation=" + path);
    assertThat(FileSystems.matchNewResource(path, false).getScheme()).isEqualTo("hdfs");

    engine();
    assertThatThrownBy(() -> FileSystems.matchNewResource(path, false))
        .hasMessageContaining("No filesystem found for scheme hdfs");
  }

  @Test
  public void oneMasterThatAnswersIsEnough() throws Exception {
    String silent = "127.0.0.1:" + HdfsServers.freePort();
    try (ServerSocket master = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Masters.requireReachable("Spark", silent + ",127.0.0.1:" + master.getLocalPort(), "--master");
    }
    assertThatThrownBy(() -> Masters.requireReachable("Spark", silent, "--master"))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContainingAll(silent, "--master");
    assertThatThrownBy(() -> Masters.requireReachable("Spark", "localhost", "--master"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("HOST:PORT");
  }

  private static Engine engine(String... args) {
    return Engine.of(List.of(args), List.of());
  }

  private static void assertRefused(String arg, String... words) {
    assertThatThrownBy(() -> engine(arg))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll(words);
  }
}
