package dev.tally.internal.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.input.InputFixture;
import dev.tally.input.InputPlan;
import dev.tally.input.ReadText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.io.hdfs.HadoopFileSystemOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.commons.io.input.BrokenInputStream;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.After;
import org.junit.Test;

public class SpoolTest extends InputFixture {
  private final InputStream realStdin = System.in;

  @After
  public void restoreStdin() {
    System.setIn(realStdin);
  }

  private ReadText stdin(InputStream content) {
    System.setIn(content);
    return ReadText.from("-").withSpoolFolder(path("spool"));
  }

  private ReadText stdin(byte[] content) {
    return stdin(new ByteArrayInputStream(content));
  }

  @Test
  public void stdinIsReadLikeAFile() throws IOException {
    assertThat(documents(stdin(raw(numbered(99))).withSplitSize(40)))
        .containsExactly("stdin=" + numbered(99));
    assertThat(text(stdin(gzip(raw(numbered(99_999)))).asPlainLines().withLimit(2)))
        .isEqualTo("0\n1\n");
    assertRefused(stdin(raw("a\n\u00FF"))).hasMessageStartingWith("stdin, line 2");
  }

  @Test
  public void theCopyIsPrivateAndRemoved() throws IOException {
    Path copy;
    try (InputPlan plan = stdin(raw("secret")).plan()) {
      copy = Path.of(plan.files().get(0));
      assertThat(copy).hasContent("secret");
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(copy)))
          .isEqualTo("rw-------");
      assertThat(copy.getParent()).hasParent(Path.of(path("spool")));
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(copy.getParent())))
          .isEqualTo("rwx------");
    }
    assertThat(Path.of(path("spool"))).isEmptyDirectory();
  }

  @Test
  public void plainLinesAreNotWaitedForPastTheLimit() throws IOException {
    InputStream stalled =
        new SequenceInputStream(
            new ByteArrayInputStream(raw("\"a\r\n\n")), new BrokenInputStream());
    assertThat(text(stdin(stalled).asPlainLines().withLimit(2))).isEqualTo("\"a\n\n");
  }

  @Test
  public void anEndlessTableEndsAfterWholeRowsThatCoverTheLimit() throws IOException {
    String row = ",,\n\n\"two\nlines\",1\n";
    InputStream endless = new InfiniteCircularInputStream(raw(row));
    try (InputPlan plan = stdin(endless).withLimit(50_000).plan()) {
      String copy = Files.readString(Path.of(plan.files().get(0)));
      assertThat(copy.length()).isGreaterThan(50_001 * row.length());
    }
  }

  @Test
  public void anEndlessPipeEndsHoweverItIsPacked() throws IOException {
    byte[] member = gzip(raw(numbered(100_000)));
    assertThat(text(stdin(endless(member)).asPlainLines().withLimit(2))).isEqualTo("0\n1\n");
    InputStream wide = new InfiniteCircularInputStream(raw("a\0\n\0"));
    assertThat(text(stdin(wide).withEncoding(StandardCharsets.UTF_16LE).withLimit(2)))
        .isEqualTo("a\na\n");
  }

  @Test
  public void theCopyOnHadoopIsPrivateWithoutTheCommandLine() throws IOException {
    Configuration mounts = new Configuration(false);
    mounts.set("fs.defaultFS", "viewfs://spool/");
    mounts.set("fs.viewfs.mounttable.spool.link./shared", folder.getRoot().toURI().toString());
    HadoopFileSystemOptions options = PipelineOptionsFactory.as(HadoopFileSystemOptions.class);
    options.setHdfsConfiguration(List.of(mounts));
    FileSystems.setDefaultPipelineOptions(options);
    ReadText input = stdin(raw("a\nb\n")).withSpoolFolder("viewfs://spool/shared");
    try (InputPlan plan = input.withLimit(5).plan()) {
      Path copy = Path.of(plan.files().get(0).replace("viewfs://spool/shared/", path("")));
      assertThat(copy).hasContent("a\nb\n");
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(copy.getParent())))
          .isEqualTo("rwx------");
    } finally {
      FileSystems.setDefaultPipelineOptions(PipelineOptionsFactory.create());
    }
  }

  @Test
  public void aReaderThatWantsMoreThanWasCopiedIsRefused() {
    ReadText input = stdin(raw(numbered(100_000))).asPlainLines().withLimit(2);
    assertThatThrownBy(
            () -> read(input, passage -> drain(passage.openRange(0, Long.MAX_VALUE)) != null))
        .hasMessageContaining("its rows go on");
  }
}
