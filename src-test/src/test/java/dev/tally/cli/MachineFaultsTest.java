package dev.tally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.results.TempFolder;
import dev.tally.testing.Tally;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.Rule;
import org.junit.Test;

/** A heap or a temporary folder that gives out. Mounting takes root, so noexec has a stand-in. */
public class MachineFaultsTest {
  private static final String ADVICE = "JAVA_OPTS=-Djava.io.tmpdir=";

  @Rule public final OutputFixture files = new OutputFixture();

  @Test
  public void aFolderWithoutRoomIsNamed() {
    assertThatThrownBy(() -> TempFolder.requireRoom(Integer.MAX_VALUE))
        .hasMessageContainingAll(System.getProperty("java.io.tmpdir"), "is full", ADVICE);
  }

  @Test
  public void aQueryThatFailsOnItsRowsIsNotBlamedOnTheFolder() throws IOException {
    Path text = files.write("text.txt", "oslo");
    assertThat(Tally.run("words", text, "--sql=SELECT word::INT FROM result").fails(1))
        .contains("--sql: Conversion Error", "oslo")
        .doesNotContain(ADVICE);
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

  @Test
  public void workersThatFillTheHeapEndTheJobInAShortMessage() throws Exception {
    Path folder = files.newFolder("temp").toPath();

    String said =
        tally(
            1,
            List.of("-Xmx48m", "-Djava.io.tmpdir=" + folder),
            "words",
            manyPhrases().toString(),
            "--ngrams=50",
            "--top=1000000");

    assertThat(said).contains("tally: Out of memory").doesNotContain("\tat ");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  public void phrasesThatOutgrowTheHeapGiveTheSameResult() throws Exception {
    // Packed, the input looks too small to need more than a shard or two.
    String input = manyPhrases().toString();
    Path small = files.path("small.tsv");
    Path large = files.path("large.tsv");

    tally(0, List.of("-Xmx64m"), "words", input, "--ngrams=50", "--with=rank", "--output=" + small);
    Tally.run("words", input, "--ngrams=50", "--with=rank", "--output=" + large).succeeds();

    assertThat(Files.size(small)).isGreaterThan(64 << 20);
    assertThat(Files.mismatch(small, large)).isEqualTo(-1);
  }

  @Test
  public void aDiskThatFillsWhileSpillingKeepsTheOldResultAndLeavesNothing() throws Exception {
    Path old = files.write("out/result.tsv", "old\t1\n");
    List<String> smallFiles = List.of("bash", "-c", "ulimit -f 4096 && exec \"$@\"", "-");

    String said =
        tally(
            1,
            smallFiles,
            List.of("-Xmx64m"),
            "words",
            manyPhrases().toString(),
            "--ngrams=50",
            "--overwrite",
            "--output=" + old);

    assertThat(said)
        .contains("cannot be written in " + old.getParent() + ": ", "--tempLocation")
        .doesNotContain("\tat ");
    assertThat(old).hasContent("old\t1");
    assertThat(files.list("out")).containsExactly("result.tsv");
  }

  private Path manyPhrases() throws IOException {
    Path packed = files.path("words.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
      out.write(
          IntStream.range(0, 60_000)
              .mapToObj(n -> "a".repeat(20) + n % 59_000)
              .collect(joining(" "))
              .getBytes(UTF_8));
    }
    return packed;
  }

  private String words(int status, String... flags) throws IOException, InterruptedException {
    return tally(status, List.of(flags), "words", files.write("in.txt", "a").toString());
  }

  private String tally(int status, List<String> flags, String... args)
      throws IOException, InterruptedException {
    return tally(status, List.of(), flags, args);
  }

  private String tally(int status, List<String> wrapper, List<String> flags, String... args)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(wrapper);
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1"));
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(args));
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
