package dev.tally.results.formats;

import static dev.tally.results.ListedRows.EXTREMES;
import static dev.tally.results.ListedRows.WORDS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.tally.internal.tables.schema.Column;
import dev.tally.results.AwkwardText;
import dev.tally.results.ListedRows;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;

public class FormatTest {
  private static final ListedRows AWKWARD = AwkwardText.rows(1, 10_000);

  @Test
  public void tsvEscapesAsPlainReplacementDoes() throws IOException {
    StringBuilder expected = new StringBuilder();
    for (List<String> row : AWKWARD.cells()) {
      String word = row.get(0).replace("\\", "\\\\").replace("\t", "\\t");
      expected.append(word.replace("\n", "\\n").replace("\r", "\\r") + "\t" + row.get(1) + "\n");
    }
    assertThat(write(OutputFormat.TSV, AWKWARD)).isEqualTo(expected.toString());
  }

  @Test
  public void jsonReadsBackExactly() throws IOException {
    ObjectMapper json = new ObjectMapper();
    List<List<String>> read = new ArrayList<>();
    for (String line : write(OutputFormat.JSON, AWKWARD).split("\n")) {
      JsonNode row = json.readTree(line);
      read.add(List.of(row.get("word").textValue(), row.get("count").numberValue().toString()));
    }
    assertThat(read).isEqualTo(AWKWARD.cells());
  }

  @Test
  public void jsonKeepsDigitsAndGivesEachColumnAName() throws IOException {
    List<Column> columns =
        List.of(
            Column.text("Min"), Column.decimal("min"), Column.decimal(""), Column.text("min_2"));
    assertThat(
            write(OutputFormat.JSON, ListedRows.of(columns, "", "0.10000000000000000001", "", "x")))
        .isEqualTo(
            "{\"Min\":\"\",\"min_3\":0.10000000000000000001,\"column3\":null,\"min_2\":\"x\"}\n");
  }

  @Test
  public void csvHasNoFormulaButKeepsNegativeNumbers() throws IOException {
    List<Column> columns = List.of(Column.text("=name"), Column.decimal("min"));
    ListedRows rows =
        ListedRows.of(columns, "=1+1", "-4", " @a", "", "007", "1", "true", "2", "café", "3");
    assertThat(write(OutputFormat.CSV, rows))
        .isEqualTo(
            "\uFEFF\"'=name\",min\r\n\"'=1+1\",-4\r\n\"' @a\",\r\n\"007\",1\r\n\"true\",2\r\ncafé,3\r\n");
  }

  @Test
  public void csvReadsBackButForTheApostrophe() throws IOException {
    List<CsvRecord> read =
        CsvReader.builder().ofCsvRecord(write(OutputFormat.CSV, AWKWARD)).stream().skip(1).toList();
    assertThat(read).hasSameSizeAs(AWKWARD.cells());
    for (int row = 0; row < read.size(); row++) {
      String word = AWKWARD.cells().get(row).get(0);
      String guard = word.matches("(?s)([\t\r]|\\s*[=-]).*") ? "'" : "";
      assertThat(read.get(row).getFields()).containsExactly(guard + word, "" + row);
    }
  }

  @Test
  public void tableAlignsWideCharactersAndShowsControls() throws IOException {
    ListedRows rows =
        ListedRows.of(EXTREMES, "北京", "-1.5", "20", "e\u0301", "3", "", "a\33[0m\n", "", "7");
    assertThat(write(OutputFormat.TABLE, rows))
        .isEqualTo(
            """
            city           min  max
            ------------  ----  ---
            北京          -1.5   20
            e\u0301                3
            a\\u001b[0m\\n          7
            """);
  }

  @Test
  public void emojiTakeTwoColumnsHoweverTheyAreBuilt() {
    for (String emoji : List.of("😀", "👍🏽", "👩\u200D💻", "❤\uFE0F", "🇳🇴")) {
      assertThat(TerminalText.width(emoji)).as(emoji).isEqualTo(2);
    }
  }

  @Test
  public void aLongTableHasOneHeaderAndEveryRow() throws IOException {
    assertThat(write(OutputFormat.TABLE, AwkwardText.rows(2, 20_005)).lines()).hasSize(20_007);
  }

  @Test
  public void anEmptyResultIsItsHeader() throws IOException {
    assertThat(write(OutputFormat.TSV, ListedRows.of(WORDS))).isEmpty();
    assertThat(write(OutputFormat.CSV, ListedRows.of(WORDS))).isEqualTo("\uFEFFword,count\r\n");
    assertThat(write(OutputFormat.TABLE, ListedRows.of(WORDS)))
        .isEqualTo("word  count\n----  -----\n");
  }

  private static String write(OutputFormat format, ListedRows rows) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    RowWriter writer = format.open(rows.columns(), format.hasHeaderByDefault(), out);
    rows.forEach(writer);
    writer.finish();
    return out.toString(UTF_8);
  }
}
