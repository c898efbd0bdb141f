package dev.tally.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.results.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.Rule;
import org.junit.Test;

/** Mounting takes root, so these stand in for a folder that is full or noexec. */
public class TempFolderTest {
  private static final String ADVICE = "JAVA_OPTS=-Djava.io.tmpdir=";

  @Rule public final OutputFixture files = new OutputFixture();

  @Test
  public void aFolderWithoutRoomIsNamed() {
    assertThatThrownBy(() -> TempFolder.requireRoom(Integer.MAX_VALUE))
        .hasMessageContainingAll(System.getProperty("java.io.tmpdir"), "is full", ADVICE);
  }

  @Test
  public void aLibraryThatCannotBeRunIsExplainedAndTheAdviceWorks() throws Exception {
    Path folder = files.newFolder("temp").toPath();
    // Snappy, which Beam needs, fails to load this as it fails to load its own from a noexec
    // folder.
    Path notCode = files.write("temp/library.so", "no code");
    String unloadable = "-Dorg.xerial.snappy.lib.path=" + notCode.getParent();

    assertThat(
            words(
                1,
                "-Djava.io.tmpdir=" + folder,
                unloadable,
                "-Dorg.xerial.snappy.lib.name=library.so"))
        .contains("The temporary folder " + folder, "noexec", ADVICE)
        .doesNotContain("\tat ");
    assertThat(words(1, "-Djava.io.tmpdir=" + notCode))
        .contains("cannot be written", ADVICE)
        .doesNotContain("\tat ");
    assertThat(words(0, "-Djava.io.tmpdir=" + folder)).contains("a\t1");
  }

  private String words(int status, String... flags) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(flags));
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "words",
            files.write("in.txt", "a").toString()));
    Path said = files.path("said.txt");
    Process tally =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(said.toFile()).start();
    try {
      assertThat(tally.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      tally.destroyForcibly();
    }
    assertThat(tally.exitValue()).as(Files.readString(said)).isEqualTo(status);
    return Files.readString(said);
  }
}
