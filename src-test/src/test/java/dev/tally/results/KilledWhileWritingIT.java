package dev.tally.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Stops the real command before or while it writes, and looks at what is left. */
public class KilledWhileWritingIT {
  private static final Path TALLY =
      Path.of(System.getProperty("tally.root", ".."), "tally").toAbsolutePath();
  private static final int KILLS = 20;
  private static final String OLD = "the old result\n";

  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  private final Random random = new Random(8);
  private Path input;
  private Path place;

  @Before
  public void writeInput() throws IOException {
    input = temporary.newFile("in.txt").toPath();
    Files.write(input, IntStream.range(0, 600_000).mapToObj(n -> "line number " + n).toList());
    place = temporary.newFolder("place").toPath();
  }

  @Test
  public void aFileIsTheOldResultOrTheNew() throws Exception {
    killRepeatedly("result", "result");
  }

  @Test
  public void aFolderIsTheOldResultOrTheNew() throws Exception {
    killRepeatedly("result/", "result/part-00000");
  }

  @Test
  public void aSignalLeavesNoTemporaryFiles() throws Exception {
    for (long bytes : new long[] {0, 1, Files.size(input) / 2}) {
      Files.writeString(place.resolve("result"), OLD);
      Process command = start("result");
      awaitWritten(command, bytes);
      // The JVM treats this as it does Ctrl-C, which a background process may be set to ignore.
      command.destroy();
      assertThat(command.waitFor(1, MINUTES)).isTrue();
      assertThat(place.toFile().list()).containsExactly("result");
      assertThat(isOld(place.resolve("result")) || isNew(place.resolve("result"))).isTrue();
    }
  }

  @Test
  public void theFileBehindStdinIsAnInput() throws Exception {
    Process command =
        new ProcessBuilder(
                TALLY.toString(), "lines", "-", "--limit=1", "--output=" + input, "--overwrite")
            .redirectInput(input.toFile())
            .start();
    assertThat(command.getErrorStream()).asString(UTF_8).contains("is the input -");
    assertThat(command.waitFor()).isEqualTo(2);
  }

  private void killRepeatedly(String output, String data) throws Exception {
    Path file = place.resolve(data);
    int cutShort = 0;
    for (int kill = 0; kill < KILLS; kill++) {
      FileUtils.cleanDirectory(place.toFile());
      Files.createDirectories(file.getParent());
      Files.writeString(file, OLD);
      if (output.endsWith("/")) {
        Files.createFile(file.resolveSibling("_SUCCESS"));
      }
      Process command = start(output);
      // A third of the kills wait for the last byte, and so fall around the rename.
      long size = Files.size(input);
      awaitWritten(command, Math.min(size, 1 + random.nextLong(size * 3 / 2)));
      LockSupport.parkNanos(random.nextInt(5_000_000));
      assertThat(command.destroyForcibly().waitFor(1, MINUTES)).isTrue();

      assertThat(isOld(file) || isNew(file)).as("whole after kill %d", kill).isTrue();
      if (output.endsWith("/")) {
        assertThat(file.getParent().toFile().list()).containsOnly("_SUCCESS", "part-00000");
      }
      cutShort += isOld(file) && stagedBytes() > 0 ? 1 : 0;
    }
    assertThat(cutShort).as("kills that met a write").isPositive();
    assertThat(start(output).waitFor()).as("a run among the leftovers").isZero();
    assertThat(isNew(file)).isTrue();
  }

  /** The format makes the command write each row itself; it changes none of these lines. */
  private Process start(String output) throws IOException {
    return new ProcessBuilder(
            TALLY.toString(),
            "lines",
            input.toString(),
            "--format=tsv",
            "--output=" + output,
            "--overwrite")
        .directory(place.toFile())
        .redirectError(Redirect.DISCARD)
        .start();
  }

  /** With no bytes to wait for, waits for the first temporary folder. */
  private void awaitWritten(Process command, long bytes) {
    while (command.isAlive() && stagedBytes() < bytes) {
      LockSupport.parkNanos(200_000);
    }
  }

  private long stagedBytes() {
    File[] hidden = place.toFile().listFiles((folder, name) -> name.startsWith(".tally-"));
    return Arrays.stream(hidden)
        .mapToLong(f -> new File(f, "part-00000").length() + new File(f, "new/part-00000").length())
        .max()
        .orElse(-1);
  }

  private boolean isOld(Path file) throws IOException {
    return Files.readString(file).equals(OLD);
  }

  private boolean isNew(Path file) throws IOException {
    return Files.mismatch(file, input) < 0;
  }
}
