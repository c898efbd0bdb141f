package dev.tally.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import dev.tally.testing.Tally;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** The options that name a file or a folder. */
public class PathOptionsTest {
  @Rule public final OutputFixture files = new OutputFixture();

  @Test
  public void aTildeIsTheHomeFolder() throws IOException {
    Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    assumeTrue(Files.isDirectory(home));
    countIn("~/" + home.toRealPath().relativize(files.newFolder("a b").toPath().toRealPath()));
    assertThat(Path.of("~")).doesNotExist();
  }

  @Test
  public void aFileUriIsLocal() throws IOException {
    countIn("file://" + files.getRoot() + "/a%20b");
    assertThat(files.list("")).containsExactly("a b");
  }

  @Test
  public void aStopListIsGuardedHoweverItIsNamed() throws IOException {
    Path text = files.write("in.txt", "to be");
    Path list = files.write("lists/mine.txt", "be");
    for (String named :
        List.of(list.getParent() + "/", list.getParent() + "/*", "english, " + list)) {
      Tally run =
          Tally.run("words", text, "--stopWords=" + named, "--output=" + list, "--overwrite");
      assertThat(run.fails(2)).contains("is the input " + list);
    }
    assertThat(list).hasContent("be");
  }

  @Test
  public void theMetaFileIsInTheInputsEncoding() throws IOException {
    Path meta = Files.writeString(files.path("meta.txt"), "Stadt,Höhe\n", ISO_8859_1);
    Path table = files.write("in.csv", "Ulm,478\n");
    Tally run =
        Tally.run("reshape", table, "--meta=" + meta, "--encoding=latin1", "--template={höhe}");
    assertThat(run.succeeds()).isEqualTo("478\n");
  }

  @Test
  public void secretsInAUrlReachNeitherAReportNorAnError() throws IOException {
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext(
        "/",
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          exchange
              .getResponseBody()
              .write(
                  exchange.getRequestURI().getPath().equals("/names")
                      ? "k,v".getBytes(ISO_8859_1)
                      : new byte[0]);
          exchange.close();
        });
    server.start();
    try {
      String host = "127.0.0.1:" + server.getAddress().getPort();
      String meta = "--meta=http://me:hush@" + host + "/%s?token=hush";
      Path table = files.write("in.csv", "a,1\n");
      Path report = files.path("report.html");
      Tally.run("reshape", table, meta.formatted("names"), "--template={v}", "--report=" + report)
          .succeeds();
      assertThat(report).content().contains(host + "/names").doesNotContain("hush");
      assertThat(Tally.run("maxmin", table, meta.formatted("empty")).fails(1))
          .contains(host + "/empty: --meta needs")
          .doesNotContain("hush");
    } finally {
      server.stop(0);
    }
  }

  @Test
  public void anUnusableTempLocationIsNamedWithItsReason() throws IOException {
    Path text = files.write("in.txt", "to be");
    assertThat(Tally.run("words", text, "--tempLocation=" + text).fails(1))
        .contains(text + ": A file is in the way", "--tempLocation");
  }

  @Test
  public void aValueThatLooksLikeAPathOnHdfsIsNone() throws IOException {
    Path table = files.write("in.csv", "a,1\n");
    assertThat(Tally.run("reshape", table, "--template=hdfs:///d/{1}").succeeds())
        .isEqualTo("hdfs:///d/a\n");
    assertThat(Tally.run("maxmin", table, "--template", "hdfs:///{1},hdfs:///{2}").succeeds())
        .isEqualTo("hdfs:///a,hdfs:///1\n");
    Path log = files.write("log.txt", "to=hdfs:///d");
    assertThat(
            Tally.run(
                    "words",
                    log,
                    "--tokenPattern=hdfs:///.",
                    "--sql=SELECT word, 'to=hdfs:///' FROM result")
                .succeeds())
        .isEqualTo("hdfs:///d\tto=hdfs:///\n");
  }

  /** Runs a job whose every path lies in the folder "a b", spelled as given. */
  private void countIn(String folder) throws IOException {
    files.write("a b/in.txt", "to be to");
    files.write("a b/stop.txt", "be");
    Tally.run(
            "words",
            folder + "/in.*",
            "--stopWords=" + folder + "/stop.txt",
            "--tempLocation=" + folder + "/tmp",
            "--output=" + folder + "/out.tsv")
        .succeeds();
    assertThat(files.path("a b/out.tsv")).hasContent("to\t2");
    assertThat(files.path("a b/tmp")).isEmptyDirectory();
  }
}
