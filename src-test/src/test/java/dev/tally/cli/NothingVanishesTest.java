package dev.tally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.InputFixture;
import dev.tally.testing.Seeded;
import dev.tally.testing.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.Test;

/** What a command does not use, it counts in its summary. */
public class NothingVanishesTest extends InputFixture {
  @Test
  public void everyRowOfARaggedSparseOrTitledTableIsAccountedFor() {
    int[] runs = new int[2];
    Seeded.forAll(
        150,
        random -> {
          int width = 2 + random.nextInt(3);
          List<String> lines = table(random, width);
          String path = file("in.csv", String.join(Seeded.pick(random, "\n", "\r\n"), lines));
          boolean reshapes = random.nextInt(3) == 0;
          String header =
              Seeded.pick(random, "--seed=0", "--seed=0", "--header=true", "--header=false");
          Tally run =
              Tally.run(
                  reshapes ? "reshape" : "maxmin",
                  path,
                  header,
                  reshapes ? "--template={1}" : "--outputHeader",
                  "--onBadInput=skip",
                  "--splitSize=" + (40 + random.nextInt(400)));
          runs[0]++;
          if (run.status() != 0) {
            assertThat(run.fails(1)).contains("in.csv", "--");
            return;
          }
          runs[1]++;
          // A result's columns have the names of the input's only under a header.
          boolean hasHeader =
              header.equals("--header=true")
                  || (!reshapes && !run.out().startsWith("key\tmin\tmax\n"));
          long blank = lines.stream().filter(line -> line.matches(",*")).count();
          long used = run.out().lines().count() - (reshapes ? 0 : 1);
          long titles = reported(run, "title row");
          assertThat(used + titles + reported(run, "bad row") + (hasHeader ? 1 : 0) + blank)
              .as("%s%n%s%s", lines, run.out(), run.err())
              .isEqualTo(lines.size());
          assertThat(reported(run, "row")).isEqualTo(used);
        });
    assertThat(runs[1]).isGreaterThan(runs[0] / 2);
  }

  /** Each row has a key of its own, so a result has a line for each row that was used. */
  private static List<String> table(Random random, int width) {
    List<String> lines = new ArrayList<>();
    for (int left = random.nextInt(4); left > 0; left--) {
      lines.add("Title " + left + Seeded.pick(random, "", ",2026", ",".repeat(width - 1)));
      lines.addAll(
          random.nextInt(3) == 0
              ? List.of(Seeded.pick(random, "", ",".repeat(width - 1)))
              : List.of());
    }
    if (random.nextBoolean()) {
      lines.add(String.join(",", List.of("name", "low", "high", "note").subList(0, width)));
    }
    int sparse = Seeded.oneOf(random, List.of(0, 0, 1, 3, 15));
    for (int row = 0; row < sparse + 8; row++) {
      StringBuilder line = new StringBuilder("r" + row);
      for (int left = width - 1 + (random.nextInt(8) == 0 ? random.nextInt(3) - 1 : 0);
          left > 0;
          left--) {
        line.append(',')
            .append(
                row < sparse
                    ? Seeded.pick(random, "", "", "", "", "7")
                    : Seeded.pick(random, "1", "2", "3", "40", "-5", "6", "", "odd"));
      }
      lines.add(line.toString());
      lines.addAll(random.nextInt(10) == 0 ? List.of("") : List.of());
    }
    return lines;
  }

  private static long reported(Tally run, String noun) {
    Matcher amount = Pattern.compile("(?m)^tally:.*? (\\d+) " + noun).matcher(run.err());
    return amount.find() ? Long.parseLong(amount.group(1)) : 0;
  }

  @Test
  public void skippingEverythingIsAnError() throws IOException {
    String bytes = file("bytes.txt", raw("\u00E0\u00E1 \u00E2\n"));
    String rows = file("rows.csv", "k,v\n" + "a,1,2,3\n".repeat(4));
    String values = file("values.csv", "k,v\na,x\nb,y\n");
    for (List<String> command :
        List.of(
            List.of("words", bytes),
            List.of("words", bytes, "--sample=0.5"),
            List.of("lines", bytes),
            List.of("maxmin", bytes),
            List.of("reshape", bytes, "--template={1}"),
            List.of("maxmin", rows, "--header=true"),
            List.of("reshape", rows, "--template={k}"),
            List.of("maxmin", values, "--values=v"),
            List.of("reshape", values, "--template={v:%.1f}"))) {
      Object[] args = Stream.concat(command.stream(), Stream.of("--onBadInput=skip")).toArray();
      assertThat(Tally.run(args).fails(1))
          .as("%s", command)
          .contains(command.get(1), "Nothing is left");
    }
    assertThat(Tally.run("words", file("empty", ""), "--onBadInput=skip").succeeds()).isEmpty();
  }

  @Test
  public void skippingIsNotBlamedForWhatASampleOrAFilterLeftOut() throws IOException {
    String text = file("text.txt", raw("of the\u00E0\n"));
    String table = file("table.csv", "k,v\na,1\nb,2,3\nc,4\n");
    String none = "--sample=0.000001";
    for (List<String> command :
        List.of(
            List.of("words", text, "--stopWords=english"),
            List.of("words", text, "--minLength=4"),
            List.of("words", text, "--ngrams=3"),
            List.of("words", text, none),
            List.of("lines", text, none),
            List.of("maxmin", table, none),
            List.of("reshape", table, "--template={k}", none))) {
      Tally run =
          Tally.run(Stream.concat(command.stream(), Stream.of("--onBadInput=skip")).toArray());
      assertThat(run.succeeds()).as("%s", command).isEmpty();
      assertThat(run.err()).as("%s", command).contains("skipped 1");
    }
  }

  @Test
  public void linksInFoldersAndArchivesAreCounted() throws IOException {
    Files.createLink(Path.of(path("d/b.txt")), Path.of(file("d/a.txt", "cat")));
    file(
        "d/c.tar",
        compress(
            new byte[0],
            out -> {
              TarArchiveOutputStream tar = new TarArchiveOutputStream(out);
              for (TarArchiveEntry entry :
                  List.of(
                      new TarArchiveEntry("empty"),
                      new TarArchiveEntry("link", TarArchiveEntry.LF_SYMLINK))) {
                tar.putArchiveEntry(entry);
                tar.closeArchiveEntry();
              }
              tar.finish();
              return out;
            }));
    Tally run = Tally.run("words", path("d"));
    assertThat(run.succeeds()).isEqualTo("cat\t1\n");
    assertThat(run.err())
        .contains("passed over 2 files", "b.txt: the same file as", "c.tar/link: a link");
  }

  @Test
  public void aSampleJoinsOnlyLinesThatWereNeighbours() throws IOException {
    String path = file("in.txt", numbered(400));
    List<String> kept = Tally.run("lines", path, "--sample=0.5").succeeds().lines().toList();
    List<String> pairs =
        IntStream.range(0, 400)
            .filter(line -> kept.contains("" + line) && kept.contains("" + (line + 1)))
            .mapToObj(line -> line + " " + (line + 1) + "\t1")
            .toList();
    for (String size : List.of("--splitSize=23", "--splitSize=1M")) {
      for (String rule : List.of("--seed=0", "--tokenPattern=[0-9]+")) {
        assertThat(
                Tally.run("words", path, "--sample=0.5", "--ngrams=2", size, rule)
                    .succeeds()
                    .lines())
            .isNotEmpty()
            .containsExactlyInAnyOrderElementsOf(pairs);
      }
    }
  }
}
