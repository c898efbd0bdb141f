package dev.tally.cli;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.internal.tables.schema.Column;
import dev.tally.results.AwkwardText;
import dev.tally.results.ListedRows;
import dev.tally.testing.Clusters;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/** Runs _table.hql in Spark SQL with Hive support, and reads every row back. */
public class OutputInHiveIT {
  @Rule public final OutputFixture output = new OutputFixture();

  @Test
  public void everyRowComesBackUnchanged() throws Exception {
    List<List<String>> words = new ArrayList<>(AwkwardText.rows(5, 2000).cells());
    Stream.of("\\N", "\\", "", "NULL").forEach(word -> words.add(List.of(word, "-1")));
    output.result = new ListedRows(ListedRows.WORDS, words).result();
    String folder = "it's a; \"$x,y\" 100% é/";
    output.deliver("--output=@/" + folder, "--hiveTable=default.select");

    String huge = "9".repeat(50);
    List<Column> columns =
        List.of(Column.text("a`;b"), Column.decimal("m, n"), Column.decimal("größe"));
    output.result =
        ListedRows.of(columns, "x", "-12345678901234567890.125", huge, "y", "", "1").result();
    output.deliver("--output=@/numbers/", "--hiveTable=numbers");
    output.deliver(
        "--output=@/answer/",
        "--hiveTable=answer",
        "--sql=SELECT NULL::VARCHAR a, true b, 0.5::DOUBLE c");

    List<String> expected = new ArrayList<>();
    for (List<String> row : words) {
      byte[] word = row.get(0).getBytes(StandardCharsets.UTF_8);
      expected.add("x" + HexFormat.of().withUpperCase().formatHex(word) + "\t" + row.get(1));
    }
    expected.addAll(
        List.of("x\t-12345678901234567890.125\t" + huge, "y\tNULL\t1", "true\ttrue\t0.5"));
    String script =
        Files.readString(output.path(folder + "_table.hql"))
            + Files.readString(output.path("numbers/_table.hql"))
            + Files.readString(output.path("answer/_table.hql"))
            + "SELECT concat('x', hex(word)), count FROM `select`;\n"
            + "SELECT * FROM numbers;\n"
            + "SELECT a IS NULL, b, c FROM answer;\n";
    assertThat(sparkSql(script)).containsExactlyInAnyOrderElementsOf(expected);
  }

  private List<String> sparkSql(String script) throws Exception {
    Path home = Clusters.spark3();
    ProcessBuilder builder =
        new ProcessBuilder(
                home + "/bin/spark-sql",
                "--master",
                "local[1]",
                "--conf",
                "spark.ui.enabled=false",
                "-f",
                output.write("script.hql", script).toString())
            .directory(output.getRoot())
            .redirectOutput(output.path("rows").toFile())
            .redirectError(output.path("log").toFile());
    builder.environment().put("SPARK_HOME", home.toString());
    builder.environment().put("JAVA_HOME", Clusters.java17().toString());
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    builder.environment().put("LC_ALL", "C.UTF-8");
    Process spark = builder.start();
    try {
      assertThat(spark.waitFor(10, MINUTES)).isTrue();
      assertThat(spark.exitValue()).as("%s", Files.readString(output.path("log"))).isZero();
    } finally {
      spark.destroyForcibly();
    }
    return Files.readAllLines(output.path("rows"));
  }
}
