package dev.tally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/** Whatever is made from a result goes by its columns, which the first rows may not foretell. */
public class FinalColumnsTest {
  private static final String LATE_TEXT = "k,note,v\n" + "a,,1\n".repeat(200) + "a,x,5\n";
  private static final String LATE_NUMBERS = "a,,1\n".repeat(200) + "a,7,5\n";

  @Rule public final TableFixture maxmin = new TableFixture("maxmin");

  @Test
  public void aQuerySeesColumnsThatShowTheirKindLate() {
    assertThat(maxmin.rows(LATE_TEXT, "--sql=FROM result", "--outputHeader"))
        .isEqualTo("k v_min v_max; a 1 5");
    assertThat(maxmin.rows(LATE_TEXT, "--row=max", "--sql=SELECT note, v FROM result"))
        .isEqualTo("x 5");
    assertThat(
            maxmin.rows(LATE_NUMBERS, "--perColumn", "--sql=SELECT key, column3_max FROM result"))
        .isEqualTo("a 5");
    assertThat(maxmin.run(LATE_TEXT, "--sql=SELECT note_max FROM result").fails(2))
        .contains("Its columns: k, v_min, v_max.");
  }

  @Test
  public void theFirstRowsAloneRefuseNothing() {
    String table = "k,v,w\n" + "a,1,none\n".repeat(150) + "a,2,7\n".repeat(400);
    String skip = "--onBadInput=skip";
    assertThat(maxmin.rows(table, skip, "--sql=SELECT w_max + v_max FROM result")).isEqualTo("9");
    assertThat(maxmin.rows(table, skip, "--template={w_max:%.1f} {5}")).isEqualTo("7.0 7");
    assertThat(maxmin.rows(LATE_NUMBERS, "--perColumn", "--template={column2_max}")).isEqualTo("7");
    // Without skipping, the job itself would fail, with status 1.
    assertThat(maxmin.run(table, "--sql=SELECT x_max FROM result").fails(2)).contains("x_max");
    assertThat(maxmin.run(table, "--template={x_max}").fails(2)).contains("x_max");
  }

  @Test
  public void aWholeRowsNumbersAreNumbers() {
    String table =
        "k;v;n;zip;comma;host;gap\nx;1;9;01067;1,5;192.168.100.200;NA\ny;2;10;20095;1.200,25;192.168.100.201;+3\n";
    assertThat(row(table, "--format=json").lines().findFirst())
        .contains(
            "{\"k\":\"x\",\"v\":1,\"n\":9,\"zip\":\"01067\",\"comma\":1.5,\"host\":\"192.168.100.200\",\"gap\":null}");
    assertThat(
            row(
                table,
                "--sql=SELECT max(n), sum(comma), count(gap) FROM result WHERE zip LIKE '%0%'"))
        .isEqualTo("10\t1201.75\t1\n");
    assertThat(row(table, "--template={n:%02d} {comma}")).isEqualTo("09 1,5\n10 1.200,25\n");
    assertThat(row(table, "--format=tsv")).isEqualTo(table.replace(';', '\t').split("\n", 2)[1]);
  }

  @Test
  public void oneLateCellKeepsSuchAColumnText() throws IOException {
    StringBuilder table = new StringBuilder("k,v,n,code\n");
    IntStream.range(0, 300).forEach(n -> table.append("k" + n + ",1," + n + "," + n + "\n"));
    Path report = maxmin.getRoot().toPath().resolve("r.html");
    assertThat(
            row(
                table + "z,1,1000,007\n",
                "--sql=SELECT max(n), max(code) FROM result",
                "--report=" + report))
        .isEqualTo("1000\t99\n");
    assertThat(report).content().contains("<td class=\"n\">1000</td><td>007</td>");
  }

  private String row(String table, String... options) {
    Stream<String> fixed = Stream.of("--values=v", "--row=max");
    return maxmin.run(table, Stream.concat(fixed, Stream.of(options)).toArray()).succeeds();
  }

  @Test
  public void soDoTemplatesAndHiveTables() throws IOException {
    assertThat(maxmin.rows(LATE_TEXT, "--template={key} {v_max} {2}")).isEqualTo("a 5 1");
    Path folder = maxmin.newFolder().toPath();
    maxmin.run(LATE_TEXT, "--output=" + folder + "/", "--hiveTable=t").succeeds();
    assertThat(folder.resolve("_table.hql")).content().contains("`v_max`").doesNotContain("`note");
  }

  @Test
  public void theKeyOfAWholeRowAnswersToKeyWhereverItStands() {
    String table = "v,city\n1,Oslo\n2,Oslo\n";
    assertThat(maxmin.rows(table, "--key=city", "--row=max", "--template={key} {v}"))
        .isEqualTo("Oslo 2");
    assertThat(maxmin.rows(table, "--key=2", "--row=min", "--sql=FROM result WHERE key = 'Oslo'"))
        .isEqualTo("1 Oslo");
    assertThat(maxmin.rows(table, "--key=2", "--row=min", "--sql=FROM result", "--template={key}"))
        .isEqualTo("Oslo");
  }
}
