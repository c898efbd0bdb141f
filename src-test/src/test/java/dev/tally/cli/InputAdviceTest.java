package dev.tally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.InputFixture;
import dev.tally.testing.Tally;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;
import org.junit.Test;

/** Doing what an error about the input advises makes the command succeed, with the right result. */
public class InputAdviceTest extends InputFixture {
  private static final String SKIP = "--onBadInput=skip";

  /** A command that has failed, and what it said. */
  private record Failure(List<String> command, String message) {
    /** Adds options that the message names, and returns the result with spaces for tabs. */
    String following(String... options) {
      List<String> args = new ArrayList<>(command);
      for (String option : options) {
        // Where the value is the user's to choose, the message names only the option.
        assertThat(message.replace("'", ""))
            .contains(option.contains(" ") ? option.split(" ", 2)[0] : option);
        args.removeIf(arg -> arg.startsWith(option.split("[ =]", 2)[0] + "="));
        args.add(option.replace(' ', '='));
      }
      return Tally.run(args.toArray()).succeeds().replace('\t', ' ').strip().replace("\n", "; ");
    }

    /** Returns the result once the user has done what the message says. */
    String after(String advice, IORunnable action) throws IOException {
      assertThat(message).contains(advice);
      action.run();
      return following();
    }
  }

  private static Failure failure(String... command) {
    Tally run = Tally.run((Object[]) command);
    assertThat(run.status()).as(run.err()).isNotZero();
    return new Failure(List.of(command), run.err());
  }

  private Failure on(String command, String bytes, String... options) throws IOException {
    return failure(
        Stream.concat(Stream.of(command, file("in", raw(bytes))), Stream.of(options))
            .toArray(String[]::new));
  }

  private Failure maxmin(String bytes, String... options) throws IOException {
    return on("maxmin", bytes, options);
  }

  @Test
  public void encodings() throws IOException {
    assertThat(on("lines", "caf\u00E9\n").following("--encoding=windows-1252")).isEqualTo("café");
    assertThat(on("lines", "caf\u00E9\n").following(SKIP)).isEqualTo("caf");
    assertThat(on("lines", "a\0b\0").following("--encoding=UTF-16LE")).isEqualTo("ab");
    assertThat(on("lines", "a\0b\0", "--encoding=UTF-16").following("--encoding=UTF-16LE"))
        .isEqualTo("ab");
    Failure marked = on("lines", "\u00EF\u00BB\u00BFcaf\u00E9\n");
    assertThat(marked.message()).doesNotContain("--encoding");
    assertThat(marked.following(SKIP)).isEqualTo("caf");
  }

  @Test
  public void separators() throws IOException {
    assertThat(maxmin("a;1,5\nb;2,5\n").following("--delimiter=;"))
        .isEqualTo("a 1.5 1.5; b 2.5 2.5");
    assertThat(maxmin("a;1,5\nb;2,5\n").following("--delimiter=,")).isEqualTo("a;1 5 5; b;2 5 5");
    assertThat(maxmin("a:1\na:2\n").following("--delimiter :")).isEqualTo("a 1 2");
    assertThat(maxmin("a,b:1\na,b:2\n").following("--delimiter :")).isEqualTo("a,b 1 2");
  }

  @Test
  public void headers() throws IOException {
    Failure half = maxmin("a,99,withheld\na,1,2\na,5,3\n");
    assertThat(half.following("--header=true")).isEqualTo("a 1 5 2 3");
    assertThat(half.following("--header=false", SKIP)).isEqualTo("a 1 99");
    for (String title : List.of("", "Title\n", "Title\n\n")) {
      Failure years = maxmin(title + "DE,2019,2020\nDE,5,7\n");
      assertThat(years.following("--header=true")).isEqualTo("DE 5 5 7 7");
      assertThat(years.following("--header=false")).isEqualTo("DE 5 2020");
    }
  }

  @Test
  public void columns() throws IOException {
    assertThat(maxmin("k,v\na,1\n", "--values=w").following("--values v")).isEqualTo("a 1 1");
    assertThat(maxmin("k,v,v\na,1,2\n", "--values=v").following("--values 3")).isEqualTo("a 2 2");
    assertThat(maxmin("a,1,2\n", "--columns=x,y").following("--columns x,y,z")).isEqualTo("a 1 2");
    assertThat(maxmin("1,a\n2,a\n").following("--key 2")).isEqualTo("a 1 2");
    assertThat(
            maxmin("k,v,w\na,x,x\na,y,y\na,z,4\n", "--header=true").following("--values=3", SKIP))
        .isEqualTo("a 4 4");
    Failure two = maxmin("k,v,w\na,1,9\na,2,3\n", "--row=max");
    assertThat(two.following("--values v")).isEqualTo("a 2 3");
    assertThat(two.following("--perColumn=false")).isEqualTo("a 1 9");
    assertThat(
            maxmin("k,v\na,1\n", file("b", "k,w\na,2\n"))
                .after("Name it alike", () -> file("b", "k,v\na,2\n")))
        .isEqualTo("a 1 2");
  }

  @Test
  public void badRowsAndValues() throws IOException {
    for (String bad : List.of("a", "a,1,2", "a,\"3", "a,\"3\"4", "a,oops", "a,1e2000")) {
      String table = "k,v\na,1\n" + bad + "\na,2\n";
      assertThat(maxmin(table).following(SKIP)).as(bad).isEqualTo("a 1 2");
      assertThat(on("reshape", table, "--template={v:%.0f}").following(SKIP))
          .as(bad)
          .isEqualTo("1; 2");
    }
    assertThat(maxmin("k,code,v\na,1,5\na,2,6\na,3B,7\n").following("--values v"))
        .isEqualTo("a 5 7");
  }

  @Test
  public void decimalMarks() throws IOException {
    assertThat(maxmin("a\t1,234\n", "--delimiter=tab").following("--decimal=point"))
        .isEqualTo("a 1234 1234");
    assertThat(maxmin("a;1.234\n").following("--decimal=comma")).isEqualTo("a 1234 1234");
    String mixed = "k;v\na;1.5\na;2,5\n";
    assertThat(maxmin(mixed).following("--decimal=point", SKIP)).isEqualTo("a 1.5 1.5");
    assertThat(maxmin(mixed, "--decimal=comma").following(SKIP)).isEqualTo("a 2.5 2.5");
    assertThat(on("reshape", mixed, "--template={v:%.1f}").following("--decimal=comma", SKIP))
        .isEqualTo("2.5");
  }

  @Test
  public void aDecimalCommaThatReshapeMeetsLate() throws IOException {
    String table = "k\tv\n" + "a\t1.234\n".repeat(200) + "a\t2,5\n";
    for (String size : List.of("--splitSize=300", "--splitSize=1M")) {
      Failure late = on("reshape", table, "--template={v:%.1f}", size);
      assertThat(late.message()).contains("line 2:", "line 202:");
      assertThat(late.following("--decimal=comma")).isEqualTo("1234.0; ".repeat(200) + "2.5");
    }
  }

  @Test
  public void files() throws IOException {
    byte[] whole = gzip(raw("a\n"));
    assertThat(
            failure("lines", file("in", Arrays.copyOf(whole, 15)))
                .after("download the file again", () -> file("in", whole)))
        .isEqualTo("a");
    assertThat(on("lines", "%PDF-1.4\n").after("as plain text", () -> file("in", "a")))
        .isEqualTo("a");
    file("d/a", "a");
    Path link = Files.createSymbolicLink(Path.of(path("d/b")), Path.of(path("gone")));
    assertThat(failure("lines", path("d")).after("Remove it", () -> Files.delete(link)))
        .isEqualTo("a");
  }

  @Test
  public void aPipeWithNoRoomForItsCopy() throws IOException {
    InputStream realStdin = System.in;
    try {
      System.setIn(new ByteArrayInputStream(raw("a\n")));
      Failure blocked = failure("lines", "-", "--tempLocation=" + file("plain", "") + "/below");
      assertThat(blocked.following("--tempLocation " + path("room"))).isEqualTo("a");
    } finally {
      System.setIn(realStdin);
    }
  }
}
