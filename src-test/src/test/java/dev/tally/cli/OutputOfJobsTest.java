package dev.tally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.testing.Tally;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;

/** What only a whole command can show. */
public class OutputOfJobsTest {
  @Rule public final OutputFixture files = new OutputFixture();

  @Test
  public void aStopListOrAMetaFileIsAnInputToo() throws IOException {
    Path table = files.write("in.csv", "a,1\n");
    Path list = files.write("list.txt", "k,v\n");
    String output = "--output=" + list;
    assertThat(
            Tally.run("words", table, "--stopWords=english," + list, output, "--overwrite")
                .fails(2))
        .contains("is the input " + list);
    assertThat(Tally.run("maxmin", table, "--meta=" + list, output, "--overwrite").fails(2))
        .contains("is the input " + list);
  }

  @Test
  public void aWholeRowKeepsItsOtherNumbersForSpreadsheets() throws IOException {
    Path table = files.write("in.csv", "k,v,w,code,note\n-1,2,-3.50,007,-3+1\n");
    assertThat(Tally.run("maxmin", table, "--row=max", "--values=v", "--format=csv").succeeds())
        .endsWith("\r\n\"'-1\",2,-3.50,\"007\",\"'-3+1\"\r\n");
  }

  @Test
  public void whatWasPassedOverIsSaidAlsoWhenTheReaderLeavesEarly() throws IOException {
    Path table = files.write("in.csv", "k,v\na,1\na,2\na,x\n");
    Pipe pipe = Pipe.open();
    pipe.source().close();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
      String[] args = {"maxmin", table.toString(), "--values=v", "--onBadInput=skip"};
      assertThat(Main.run(args, new Console(out, new PrintStream(err, true, UTF_8), false, false)))
          .isZero();
    }
    assertThat(err.toString(UTF_8)).contains("1 bad value").doesNotContain("1 key");
  }

  @Test
  public void aWrongQueryIsFoundBeforeBadInput() throws IOException {
    Path text = files.write("in.txt", "a ".repeat(100_000) + "\0");
    assertThat(Tally.run("words", text, "--sql=SELECT wrod FROM result").fails(2)).contains("wrod");
  }
}
