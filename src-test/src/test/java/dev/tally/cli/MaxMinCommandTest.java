package dev.tally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.testing.Seeded;
import dev.tally.testing.Tally;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.Rule;
import org.junit.Test;

public class MaxMinCommandTest {
  private static final String SMALL_SPLITS = "--splitSize=97";

  @Rule public final TableFixture maxmin = new TableFixture("maxmin");

  @Test
  public void agreesWithBigDecimalOnRandomTables() {
    Seeded.forAll(
        8,
        random -> {
          Map<String, TreeSet<BigDecimal>> values = new TreeMap<>();
          StringBuilder table = new StringBuilder();
          for (int row = 0; row < 2000; row++) {
            String key = "k".repeat(random.nextInt(20)) + random.nextInt(30);
            String number = Seeded.number(random);
            values.computeIfAbsent(key, unseen -> new TreeSet<>()).add(new BigDecimal(number));
            table.append(key).append(';').append(number).append('\n');
          }
          StringJoiner expected = new StringJoiner("; ");
          values.forEach(
              (key, all) -> expected.add(key + " " + plain(all.first()) + " " + plain(all.last())));
          String text = "k;v\n" + table.toString().replace('.', random.nextBoolean() ? '.' : ',');
          assertThat(maxmin.rows(text, "--splitSize=" + (2000 + random.nextInt(9000))))
              .isEqualTo(expected.toString());
        });
  }

  @Test
  public void longKeysThatNearlyAgreeKeepTheirOwnNumbers() {
    String stem = "A".repeat(16) + "aaaaaaa";
    String table =
        "#0aaaaaaaV,1\n#0aaaaaaaA,2\n" + "f,0\n".repeat(300) + "#1aaaaaaaA,3\n#1aaaaaaaV,4\nzz,5\n";
    assertThat(maxmin.rows(table.replace("#", stem), "--stats=max").replace(stem, ""))
        .isEqualTo("0aaaaaaaA 2; 0aaaaaaaV 1; 1aaaaaaaA 3; 1aaaaaaaV 4; f 0; zz 5");
  }

  @Test
  public void poolsColumnsUnlessTheyHaveAHeader() {
    assertThat(maxmin.rows("a,1,8\na,3,5\n")).isEqualTo("a 1 8");
    assertThat(maxmin.rows("a,1,8\na,3,5\n", "--perColumn=true")).isEqualTo("a 1 3 5 8");
    assertThat(maxmin.rows("k,x,y\na,1,8\n")).isEqualTo("a 1 1 8 8");
    assertThat(maxmin.rows("k,x,y\na,1,8\n", "--perColumn=false")).isEqualTo("a 1 8");
  }

  @Test
  public void sortsKeysAsTextByCodePoint() {
    assertThat(maxmin.rows("k,v\n😀,1\nＡ,2\n7,3\n007,4\n,5\ne\u0301,6\né,7\n", "--stats=max"))
        .isEqualTo("_ 5; 007 4; 7 3; é 7; Ａ 2; 😀 1");
    assertThat(maxmin.rows("a b,c,1\na,z,2\na,,3\n", "--key=1,2", "--stats=max"))
        .isEqualTo("a _ 3; a z 2; a b c 1");
  }

  @Test
  public void countsMissingValuesAndNamesTheColumnsItUsed() {
    Tally run = maxmin.run("k,note,v\na,x,NA\nb,y,2\nb,z,\n");
    assertThat(run.succeeds()).isEqualTo("a\t\t\nb\t2\t2\n");
    assertThat(run.err()).contains("3 rows, 2 keys, 2 missing values", "column v", "column note");
  }

  @Test
  public void judgesAColumnByTheWholeInput() {
    String table = "k,code,v\n" + "a,5,1\n".repeat(150) + "a,x5,2\n".repeat(151);
    assertThat(maxmin.rows(table, SMALL_SPLITS, "--outputHeader"))
        .isEqualTo("k v_min v_max; a 1 2");
    assertThat(maxmin.error(table + "a,6,3\n", SMALL_SPLITS)).contains("line 152", "code", "x5");
    assertThat(maxmin.error("k,v\na,$1\na,$2\n", "--key=k")).contains("line 2", "$1", "--key");
  }

  @Test
  public void readsUnclearNumbersByWhatTheRestOfTheirColumnShows() {
    String unclear = "k\tv\n" + "a\t1.234\n".repeat(30);
    assertThat(maxmin.rows(unclear)).isEqualTo("a 1.234 1.234");
    assertThat(maxmin.rows(unclear + "a\t2,5\n", SMALL_SPLITS)).isEqualTo("a 2.5 1234");
    assertThat(maxmin.rows(unclear + "a\t1,000\na\t2.5\n", SMALL_SPLITS)).isEqualTo("a 1.234 1000");
    assertThat(maxmin.rows(unclear, "--decimal=comma")).isEqualTo("a 1234 1234");
  }

  @Test
  public void letsFilesWithSemicolonsHaveTheirOwnDecimalMark() {
    Path european = maxmin.save("b.csv", "v;k\n2,5;a\n1.234;b\n");
    String table = "k,v\na,1.5\nb,1.234\n";
    assertThat(maxmin.rows(table, european)).isEqualTo("a 1.5 2.5; b 1.234 1234");
    assertThat(maxmin.rows(table, european, "--row=max")).isEqualTo("a 2.5; b 1234");
  }

  @Test
  public void asksForTheDecimalMarkWhereAColumnHidesOrMixesIt() {
    assertThat(maxmin.error("k,v\na,7\na,\"1,234\"\n")).contains("line 3", "1,234", "--decimal");
    assertThat(maxmin.error("k;v\na;1.234\n")).contains("--decimal");
    assertThat(maxmin.error("k;v\na;1.5\na;2,5\n")).contains("line 2", "line 3", "--decimal");
    assertThat(maxmin.error("k;v\na;2,5\n", "--decimal=point")).contains("line 2", "--decimal");
  }

  @Test
  public void reportsTheEarliestBadPlaceAtAnySplitSize() {
    String good = "\"a\r\nb\",1\r\n".repeat(40);
    for (String split : new String[] {SMALL_SPLITS, "--splitSize=1000000"}) {
      assertThat(maxmin.error(good + "a,oops\n" + good + "a\n", split))
          .contains("in.csv, line 81: column 2", "oops");
      assertThat(maxmin.error(good + "a,1,2\n" + good + "a,oops\n", split))
          .contains("in.csv, line 81:", "3 cells");
    }
    assertThat(maxmin.error("a,1\na,1e1000\n")).contains("line 2", "1000 digits");
  }

  @Test
  public void skipsAndReportsBadRowsAndValues() {
    Tally run = maxmin.run("k,v\na,1\na,x\na,3,99\na,4\n", "--onBadInput=skip", "--splitSize=6");
    assertThat(run.succeeds()).isEqualTo("a\t1\t4\n");
    assertThat(run.err()).contains("1 bad row", "1 bad value", "line 3", "line 4");
  }

  @Test
  public void limitsRowsAndReadsNoFurther() throws IOException {
    Path file = maxmin.save("cut.csv", "k,v\n\"a\nb\",1\n\nc,2\nd,3,3\n");
    Files.write(file, new byte[] {(byte) 0xFF}, StandardOpenOption.APPEND);
    assertThat(Tally.run("maxmin", file, "--limit=2", "--stats=max").succeeds())
        .isEqualTo("a\\nb\t1\nc\t2\n");
    assertThat(maxmin.rows("k,v\na,1\n", maxmin.save("b.csv", "k,v\nb,2\nc,3\n"), "--limit=2"))
        .isEqualTo("a 1 1; b 2 2");
    assertThat(maxmin.rows("k,v\na,1\n", "--limit=0")).isEmpty();
  }

  @Test
  public void givesStatisticsInTheOrderAsked() {
    assertThat(maxmin.rows("a,1\na,2\na,2.0\nb,0.5\nc,\n", "--stats=stddev,mean,sum,count"))
        .isEqualTo("a 0.57735 1.666667 5 3; b _ 0.5 0.5 1; c _ _ _ 0");
  }

  @Test
  public void givesTheEarliestRowOfEachExtreme() {
    String table = "who;k;v\n" + "x;a;1\n".repeat(30) + "y;a;5,50\nw;b;\n" + "z;a;5,5\n".repeat(30);
    assertThat(maxmin.rows(table, "--key=k", "--row=max", SMALL_SPLITS, "--outputHeader"))
        .isEqualTo("who k v; y a 5.5; _ b _");
    assertThat(maxmin.rows("a,x,1e30\na,y,-1e30\na,z,0\n", "--row=min"))
        .isEqualTo("a y -1" + "0".repeat(30));
  }

  @Test
  public void refusesARowOfSeveralExtremes() {
    String table = "k,year,temp\na,2020,3\na,2021,1\n";
    assertThat(maxmin.run(table, "--row=max").fails(2)).contains("year, temp", "--values");
    assertThat(maxmin.rows(table, "--row=max", "--values=temp")).isEqualTo("a 2020 3");
    assertThat(maxmin.run(table, "--row=max", "--stats=sum").fails(2)).contains("--stats");
  }

  @Test
  public void showsItsStages() {
    Tally run = maxmin.run("a,1,8\nb,2,2\na,3,5\n", "--stages");
    assertThat(run.succeeds()).isEqualTo("a\t1\t8\nb\t2\t2\n");
    assertThat(run.err())
        .containsSubsequence(
            "read", "a,1,8", "map", "a  [1..3, 5..8]", "shuffle", "shard 0", "reduce", "a  1  8");
  }

  private static String plain(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }
}
