package dev.tally.internal.tables.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.tally.input.InputFixture;
import dev.tally.input.InputPlan;
import dev.tally.input.ReadText;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.rows.Records;
import dev.tally.internal.rows.RowReader;
import dev.tally.tables.records.TableFormat;
import dev.tally.testing.Seeded;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class DelimitedRowsTest {
  private static final TableFormat COMMAS = TableFormat.detected().withDelimiter(',');

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void agreesWithFastCsvAtAnySplitSize() {
    Seeded.forAll(
        150,
        random -> {
          char separator = ",;|".charAt(random.nextInt(3));
          String text = wellFormed(random, separator, random.nextInt(15) == 0 ? 9000 : 40);
          List<List<String>> expected =
              CsvReader.builder().fieldSeparator(separator).ofCsvRecord(text).stream()
                  .map(CsvRecord::getFields)
                  .filter(cells -> !String.join("", cells).isEmpty())
                  .toList();
          long splitSize = Math.max(text.length() / 30, 1) + random.nextInt(60);
          TableFormat format = TableFormat.detected().withDelimiter(separator).withHeader(false);
          assertThat(read(save(text).withSplitSize(splitSize), format).rows).isEqualTo(expected);
        });
  }

  @Test
  public void malformedTextGivesTheSameAtAnySplitSize() {
    Seeded.forAll(
        200,
        random -> {
          char separator = random.nextInt(4) == 0 ? '\t' : ',';
          String[] parts = {
            "\"", "\"", "\"\"", ",", ",", ",", "\n", "\n", "\r\n", "a", "1", " ", "\n\uFEFF"
          };
          String text = "k,v\n".repeat(100) + Seeded.text(random, 150, parts);
          ReadText input = save(text.replace(',', separator)).skippingBadInput();
          TableFormat format = COMMAS.withDelimiter(separator).withHeader(false);
          Collected whole = read(input, format);
          Collected split = read(input.withSplitSize(7 + random.nextInt(40)), format);
          assertThat(split.rows).isEqualTo(whole.rows);
          assertThat(split.totals()).isEqualTo(whole.totals());
        });
  }

  @Test
  public void readsAQuotedCellThatSpansManyPiecesAndLooksLikeRows() throws IOException {
    String cell = "b,\"9\"\n".repeat(100_000);
    ReadText input = save("a,1\n\"" + cell.replace("\"", "\"\"") + "\",2\nc,3\n");
    assertThat(read(input.withSplitSize(5000), COMMAS).rows)
        .containsExactly(List.of("a", "1"), List.of(cell, "2"), List.of("c", "3"));
  }

  @Test
  public void trimsUnquotedCellsOnly() throws IOException {
    assertThat(read(save(" a ,\t5\" b\n \" c \" , \"d,\"\n"), COMMAS).rows)
        .containsExactly(List.of("a", "5\" b"), List.of(" c ", "d,"));
  }

  @Test
  public void takesQuotesBetweenTabsAsTextUnlessTheyClose() throws IOException {
    String text = "\"a\tb\"\t1\n\"c\t2\nd\"\t3\n\"e\" f\t4\n\"\t\"\n";
    assertThat(read(save(text), TableFormat.detected()).rows)
        .extracting(row -> row.get(0))
        .containsExactly("a\tb", "\"c", "d\"", "\"e\" f", "\"");
  }

  @Test
  public void anUnclosedQuoteCostsOneLine() throws IOException {
    ReadText input = save("a,1\n".repeat(50) + "\"b,2\n" + "c,3\n".repeat(50)).skippingBadInput();
    Collected read = read(input.withSplitSize(30), COMMAS);
    assertThat(read.rows).hasSize(100);
    assertThat(read.totals().get(Count.SKIPPED_ROWS)).isEqualTo(1);
    assertThat(read.totals().skipped()).singleElement().asString().contains("line 51", "quote");
  }

  @Test
  public void samplesTheSameRowsAtAnySplitSizeAfterTheLimit() throws IOException {
    StringBuilder text = new StringBuilder("k,v\n");
    IntStream.range(0, 2000).forEach(row -> text.append("\"a\nb\",").append(row).append('\n'));
    ReadText sampled = save(text.toString()).withSample(0.25, 7);
    List<List<String>> rows = read(sampled, COMMAS.withHeader(true)).rows;
    assertThat(rows).hasSizeBetween(420, 580);
    assertThat(read(sampled.withSplitSize(333), COMMAS.withHeader(true)).rows).isEqualTo(rows);
    assertThat(read(sampled.withLimit(100), COMMAS.withHeader(true)).rows)
        .isEqualTo(rows.stream().filter(row -> Integer.parseInt(row.get(1)) < 100).toList());
  }

  @Test
  public void refusesARowPastTheLimitEvenWhenSkipping() throws IOException {
    String text = "a,1\n".repeat(100) + "b," + "x".repeat(RowReader.ROW_LIMIT) + "\n";
    ReadText input = save(text).skippingBadInput();
    assertThatThrownBy(() -> read(input, COMMAS)).hasMessageContainingAll("line 101", "64 MB");
  }

  @Test
  public void aPipeWithALimitGivesWhatAFileDoes() {
    InputStream realStdin = System.in;
    try {
      Seeded.forAll(
          40,
          random -> {
            char separator = ",;\t:".charAt(random.nextInt(4));
            String[] rows = {
              "a,5\" pipe\n", "b,\"1\n2\n3\n4\"\n", "\"c\r\nd\",1\r\n", ",\n", "e,\"open\n", "f,1\r"
            };
            String text =
                ("k,v\n".repeat(100) + InputFixture.randomText(random, 40_000, rows))
                    .replace(',', separator);
            int limit = random.nextInt(15_000);
            TableFormat format = COMMAS.withDelimiter(separator).withHeader(true);
            Collected file = read(save(text).skippingBadInput().withLimit(limit), format);

            byte[] bytes = text.getBytes(UTF_8);
            System.setIn(
                InputFixture.endless(random.nextInt(5) == 0 ? InputFixture.gzip(bytes) : bytes));
            ReadText stdin = ReadText.from("-").skippingBadInput().withLimit(limit);
            Collected pipe = read(separator == ':' ? stdin.asRowsSeparatedBy(':') : stdin, format);
            assertThat(pipe.rows).isEqualTo(file.rows);
            assertThat(pipe.findings.totals()).isEqualTo(file.findings.totals());
          });
    } finally {
      System.setIn(realStdin);
    }
  }

  @Test
  public void findsTheLayoutAcrossMoreBlankLinesThanItKeeps() throws IOException {
    String blanks = "\n".repeat(3 << 20) + "\r\n".repeat(1 << 20);
    byte[] packed =
        InputFixture.gzip((blanks + "k;v\n" + blanks + "a;1\n" + blanks).getBytes(UTF_8));
    String path = Files.write(folder.newFile().toPath(), packed).toString();
    assertThat(read(ReadText.from(path, path), TableFormat.detected().withHeader(true)).rows)
        .containsExactly(List.of("a", "1"), List.of("a", "1"));
  }

  private static String wellFormed(Random random, char separator, int mostRows) {
    int width = 2 + random.nextInt(4);
    int quoteOneIn = 1 + random.nextInt(12);
    StringBuilder text = new StringBuilder();
    for (int rows = 1 + random.nextInt(mostRows); rows > 0; rows--) {
      StringJoiner row = new StringJoiner(String.valueOf(separator));
      for (int cell = 0; cell < width; cell++) {
        String quoted = Seeded.text(random, 4, "\"\"", "" + separator, "\n", "\r\n", "a", " ");
        String plain = Seeded.text(random, 5, "a", "17", "é", "x y");
        row.add(random.nextInt(quoteOneIn) == 0 ? '"' + quoted + '"' : plain);
      }
      text.append(row).append(Seeded.pick(random, "\n", "\n", "\r\n", "\r", "\n\n"));
    }
    return random.nextBoolean() ? text.toString() : text.toString().replaceAll("[\r\n]+\\z", "");
  }

  private ReadText save(String text) throws IOException {
    Path file = folder.getRoot().toPath().resolve("table.csv");
    return ReadText.from(Files.writeString(file, text).toString());
  }

  private static Collected read(ReadText input, TableFormat format) throws IOException {
    Collected all = new Collected();
    RowSource source = RowSource.ofText(format, List.of());
    try (InputPlan plan = input.plan()) {
      for (TextPiece piece : plan.pieces()) {
        all.findings.add(
            source.read(
                piece,
                (table, _) -> {
                  all.width = table.names().size();
                  return all;
                }));
      }
    }
    return all;
  }

  private static final class Collected implements RecordSink {
    private final List<List<String>> rows = new ArrayList<>();
    private final Findings findings = new Findings();
    private int width;

    @Override
    public void begin(Origin origin) {}

    @Override
    public void finish() {}

    @Override
    public boolean accept(Records records) {
      for (int index = 0; index < records.size(); index++) {
        int row = index;
        rows.add(IntStream.range(0, width).mapToObj(cell -> records.text(row, cell)).toList());
      }
      return true;
    }

    @Override
    public boolean needsRest() {
      return false;
    }

    Totals totals() throws IOException {
      return findings.badRows().report(findings.totals());
    }
  }
}
