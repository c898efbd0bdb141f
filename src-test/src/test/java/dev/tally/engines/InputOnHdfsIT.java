package dev.tally.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.InputFixture;
import dev.tally.input.InputPlan;
import dev.tally.input.ReadText;
import dev.tally.internal.files.GlobCases;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.fs.Path;
import org.junit.ClassRule;
import org.junit.Test;

/** Listing, splitting and spooling against a real name node and data node. */
public class InputOnHdfsIT extends InputFixture {
  @ClassRule public static final HdfsServers.ForThisJvm HDFS = new HdfsServers.ForThisJvm();

  private static String write(String path, byte[] content) throws IOException {
    try (OutputStream out = HDFS.files().create(new Path(path))) {
      out.write(content);
    }
    return HDFS.address() + path;
  }

  private List<String> list(String path) throws IOException {
    return documents(ReadText.from(HDFS.address() + path)).stream()
        .map(document -> document.replace(HDFS.address(), ""))
        .toList();
  }

  @Test
  public void foldersAndGlobsStandForTheirVisibleFiles() throws IOException {
    for (String name : List.of("a[1].txt", "a1.txt", "é 5%/deep/b", "_logs/c", "_SUCCESS")) {
      write("/in/" + name, raw("x"));
    }
    write("/in/empty", raw(""));
    assertThat(list("/in/"))
        .containsExactly("/in/a1.txt=x", "/in/a[1].txt=x", "/in/empty=", "/in/é 5%/deep/b=x")
        .isEqualTo(list("/i?"))
        .isEqualTo(list("/in/**"));
    assertThat(list("/in/a[1].txt")).containsExactly("/in/a[1].txt=x");
    assertThat(list("/in/a[0-9].txt")).containsExactly("/in/a1.txt=x");
    assertThat(list("/in/**/[bc]")).containsExactly("/in/é 5%/deep/b=x");
    assertThat(list("/in/**/*.txt")).containsExactly("/in/a1.txt=x", "/in/a[1].txt=x");
    assertRefused(HDFS.address() + "/nope").hasMessageEndingWith("no such file or folder");
    assertRefused(HDFS.address() + "/nope/*").hasMessageEndingWith("matches this pattern");
  }

  @Test
  public void patternsMeanWhatTheyDoEverywhere() throws IOException {
    GlobCases.check(HDFS.address() + "/globs/", name -> write("/globs/" + name, raw("")));
  }

  @Test
  public void everyKindIsReadAsItIsLocally() throws IOException {
    byte[] text = numbered(300).getBytes(UTF_8);
    byte[] zip =
        compress(
            text,
            out -> {
              ZipOutputStream archive = new ZipOutputStream(out);
              archive.putNextEntry(new ZipEntry("member"));
              return archive;
            });
    byte[] records = Files.readAllBytes(Command.ROOT.resolve("examples/data/recipes/ferry.seq"));
    for (byte[] content : List.of(text, gzip(text), zip, records)) {
      assertThat(text(ReadText.from(write("/kind", content)).withSplitSize(200)))
          .isNotEmpty()
          .isEqualTo(text(file("kind", content)));
    }
  }

  @Test
  public void stdinIsSpooledWhereWorkersCanReachIt() throws IOException {
    InputStream realStdin = System.in;
    System.setIn(new ByteArrayInputStream(raw("piped")));
    try (InputPlan plan = ReadText.from("-").withSpoolFolder(HDFS.address() + "/t p").plan()) {
      assertThat(text(plan.files().get(0))).isEqualTo("piped");
      assertThat(HDFS.files().listStatus(new Path("/t p")))
          .extracting(folder -> folder.getPermission().toString())
          .containsExactly("rwx------");
    } finally {
      System.setIn(realStdin);
    }
    assertThat(HDFS.files().listStatus(new Path("/t p"))).isEmpty();
  }
}
