package dev.tally.results.sql;

import static dev.tally.results.ListedRows.EXTREMES;
import static dev.tally.results.ListedRows.WORDS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.input.BadInputException;
import dev.tally.internal.tables.schema.Column;
import dev.tally.results.AwkwardText;
import dev.tally.results.ListedRows;
import dev.tally.results.Rows;
import dev.tally.results.UsageException;
import dev.tally.results.formats.OutputFormat;
import dev.tally.results.formats.RowWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TimeZone;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class QueryTest {
  private static final ListedRows CITIES =
      ListedRows.of(EXTREMES, "007", "-0.5", "10", "null", "", "9.25");

  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  @Test
  public void rowsComeBackUnchangedAndInOrder() throws IOException {
    ListedRows rows = AwkwardText.rows(4, 5000);
    assertThat(ask("SELECT * FROM result;", rows)).isEqualTo(write(rows, OutputFormat.TSV));
  }

  @Test
  public void numbersAreNumbersAndMissingOnesNull() throws IOException {
    assertThat(ask("SELECT city, min IS NULL, max * 2 FROM result ORDER BY max", CITIES))
        .isEqualTo("null\ttrue\t18.5\n007\tfalse\t20\n");
  }

  @Test
  public void noDigitIsLost() throws IOException {
    String fraction = "-1234567890123456789.0123456789012345678";
    String whole = "9".repeat(100);
    ListedRows rows = ListedRows.of(EXTREMES, "a", fraction, whole, "b", "0.5", "-" + whole);
    assertThat(ask("FROM result ORDER BY max", rows))
        .isEqualTo("b\t0.5\t-" + whole + "\na\t" + fraction + "\t" + whole + "\n");
  }

  @Test
  public void aFractionThatDuckDbWouldRoundFailsOnlyAQueryThatReadsIt() throws IOException {
    ListedRows rows = ListedRows.of(EXTREMES, "a", "0." + "1".repeat(50), "2");
    assertThat(ask("SELECT city, max FROM result", rows)).isEqualTo("a\t2\n");
    assertThatThrownBy(() -> ask("SELECT min FROM result", rows))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Column min needs 50 digits");
  }

  @Test
  public void aSingleKeyAnswersToKeyToo() throws IOException {
    assertThat(ask("FROM result WHERE key = '007'", CITIES)).isEqualTo("007\t-0.5\t10\n");
    assertThat(ask("SELECT key, city FROM result LIMIT 1", CITIES)).isEqualTo("007\t007\n");
  }

  @Test
  public void columnNamesStayNames() throws IOException {
    List<Column> columns = List.of(Column.text("a\" b'); --"), Column.decimal("select"));
    assertThat(ask("FROM result", ListedRows.of(columns, "x", "1"), OutputFormat.JSON))
        .isEqualTo("{\"a\\\" b'); --\":\"x\",\"select\":1}\n");
  }

  @Test
  public void answersKeepTheirTypes() throws IOException {
    String sql =
        "SELECT NULL::VARCHAR a, true b, 1e21 c, 1/0 d, sum(count) e, [1, 2] f,"
            + " DATE '2020-01-02' g, 0.1::FLOAT h, 0.00000001 i FROM result";
    assertThat(ask(sql, ListedRows.of(WORDS, "a", "3"), OutputFormat.JSON))
        .isEqualTo(
            "{\"a\":null,\"b\":true,\"c\":1000000000000000000000,\"d\":\"Infinity\",\"e\":3,"
                + "\"f\":\"[1, 2]\",\"g\":\"2020-01-02\",\"h\":0.1,\"i\":0.00000001}\n");
  }

  @Test
  public void aWrongQueryIsRefusedWithoutRows() {
    assertRefused("SELEC 1", "syntax error");
    assertRefused("SELECT town FROM result", "\"town\" not found");
    assertRefused("SELECT key, town FROM result", "\"town\" not found");
    assertRefused("SELECT * FROM results", "Its columns: city, min, max");
    assertRefused("DROP VIEW result", "one query");
    assertRefused("-- nothing", "--sql");
  }

  @Test
  public void allButOneQueryIsRefusedAndDoesNothing() {
    String copy = "COPY result TO '" + temporary.getRoot() + "/made.csv'";
    for (String sql :
        List.of(
            copy,
            copy + "; SELECT nope FROM result",
            "FROM result; " + copy,
            "SELECT 1; SELECT 2",
            "PIVOT result ON city; " + copy,
            "EXPLAIN ANALYZE " + copy,
            "WITH made AS (" + copy + ") SELECT 1",
            "WITH made AS /**/ (\u00a0" + copy + ") PIVOT result ON city",
            "WITH gone AS (DELETE FROM tally.loaded RETURNING *) FROM result",
            "ATTACH '" + temporary.getRoot() + "/made.db'",
            "SET threads = 4")) {
      assertRefused(sql, "one query");
    }
    assertRefused("SELECT 1); " + copy + "; SELECT (1", "syntax error");
    assertThat(temporary.getRoot()).isEmptyDirectory();
  }

  @Test
  public void semicolonsAndCommentsMakeNoSecondQuery() throws IOException {
    assertThat(ask("SELECT ';' /* ; */ -- a; b\n, $$;$$ ;; -- end;", CITIES)).isEqualTo(";\t;\n");
    assertThat(ask("SELECT\u00a01 -- end", CITIES)).isEqualTo("1\n");
    assertThat(ask("SELECT '(copy x)' AS copy -- delete", CITIES)).isEqualTo("(copy x)\n");
    assertThat(ask("DESCRIBE result", CITIES)).startsWith("city\tVARCHAR");
    assertThat(ask("WITH RECURSIVE n(i) AS (SELECT 1 UNION FROM n SELECT 2) FROM n", CITIES))
        .isEqualTo("1\n2\n");
  }

  @Test
  public void aPivotHasOnlyTheResultsColumns() throws IOException {
    ListedRows words = ListedRows.of(WORDS, "a", "2", "b", "1", "é", "1");
    for (String name : List.of("word", "key")) {
      assertThat(ask("PIVOT result ON " + name + " USING sum(count);", words, OutputFormat.JSON))
          .isEqualTo("{\"a\":2,\"b\":1,\"é\":1}\n");
    }
    assertThat(ask("PIVOT (FROM result WHERE 'é' <> key) ON word USING sum(count)", words))
        .isEqualTo("2\t1\n");
    assertThat(ask("SELECT b FROM (PIVOT result ON word USING sum(count))", words))
        .isEqualTo("1\n");
    assertThat(ask("FROM result PIVOT (sum(count) FOR word IN ('b', 'a'))", words))
        .isEqualTo("1\t2\n");
    assertThat(ask("PIVOT result ON count USING count(*) ORDER BY word DESC", words))
        .isEqualTo("é\t1\t0\nb\t1\t0\na\t0\t1\n");
  }

  @Test
  public void aQueryWithBothNamesOfTheKeyGetsNoExtraColumn() throws IOException {
    assertThat(ask("FROM result r WHERE r.key = '007' AND KEY <> 'key' ORDER BY city", CITIES))
        .isEqualTo("007\t-0.5\t10\n");
    assertThat(
            ask(
                "SELECT city, \"key\", 'x' || key AS x FROM result ORDER BY key LIMIT 1",
                CITIES,
                OutputFormat.JSON))
        .isEqualTo("{\"city\":\"007\",\"key\":\"007\",\"x\":\"x007\"}\n");
  }

  @Test
  public void timesAreInIso8601WhateverTheHostsZone() throws IOException {
    String sql =
        "SELECT t, t::TIMESTAMPTZ, t::DATE, t::TIME, [t], t + INTERVAL 250 MILLISECONDS, 'infinity'::TIMESTAMP_S,"
            + " TIMESTAMPTZ '2026-03-08 02:30:00+01', current_setting('TimeZone'), t::VARCHAR"
            + " FROM (SELECT TIMESTAMP '2026-03-08 02:30:00' AS t)";
    TimeZone host = TimeZone.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone("America/New_York"));
    try {
      assertThat(ask(sql, CITIES).strip().split("\t"))
          .containsExactly(
              "2026-03-08T02:30:00",
              "2026-03-08T02:30:00Z",
              "2026-03-08",
              "02:30:00",
              "['2026-03-08T02:30:00']",
              "2026-03-08T02:30:00.25",
              "infinity",
              "2026-03-08T01:30:00Z",
              "UTC",
              "2026-03-08 02:30:00");
    } finally {
      TimeZone.setDefault(host);
    }
    assertThat(
            ask(
                "SELECT DATE '2020-01-01' + range::INT d, 1 d FROM range(2) ORDER BY range DESC",
                CITIES,
                OutputFormat.JSON))
        .isEqualTo("{\"d\":\"2020-01-02\",\"d_2\":1}\n{\"d\":\"2020-01-01\",\"d_2\":1}\n");
  }

  @Test
  public void aQueryThatFailsOnALateRowFailsBeforeItsFirstIsWritten() throws IOException {
    String sql = "SELECT if(range < 3000000, range, error('late')) FROM range(3000001)";
    try (Query query = Query.of(sql, 0, spill())) {
      assertThatThrownBy(() -> query.answer(CITIES))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("late");
    }
  }

  private void check(String sql) throws IOException {
    try (Query query = Query.of(sql, 0, spill())) {
      query.check(CITIES.columns());
    }
  }

  private void assertRefused(String sql, String cause) {
    assertThatThrownBy(() -> check(sql))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(cause)
        .hasMessageNotContaining("pending query");
  }

  private String ask(String sql, ListedRows rows) throws IOException {
    return ask(sql, rows, OutputFormat.TSV);
  }

  private String ask(String sql, ListedRows rows, OutputFormat format) throws IOException {
    try (Query query = Query.of(sql, 0, spill())) {
      query.check(rows.columns());
      return write(query.answer(rows), format);
    }
  }

  private Path spill() {
    return temporary.getRoot().toPath().resolve("spill");
  }

  private static String write(Rows rows, OutputFormat format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    RowWriter writer = format.open(rows.columns(), false, out);
    rows.forEach(writer);
    writer.finish();
    return out.toString(UTF_8);
  }
}
