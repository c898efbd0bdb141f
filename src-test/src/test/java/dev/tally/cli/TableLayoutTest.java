package dev.tally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** Separators, titles, headers and names, as the command finds them. */
public class TableLayoutTest {
  @Rule public final TableFixture maxmin = new TableFixture("maxmin");

  @Test
  public void readsFilesAsPeopleSaveThem() {
    for (String saved :
        List.of(
            "\uFEFFk,v\ra,9.5\ra,10",
            "k;v\r\na;9,5\r\n;\r\na;10,0\r\n",
            "sep=;\nk;v\na;9,5\na;10\n",
            "k | v\n a | 9.5 \n\n a |10\n",
            "Sales, all regions, 2026\n\nk\tv\na\t9.5\na\t10\n",
            "Sales, March 2026\n\nk,v\na,9.5\na,10\n",
            "Sales, 2026\nk;v\na;9,5\na;10,0\n",
            "Sales,,\n,,\nk,note,v\na,x,9.5\na,y,10\n",
            "# Exported\n# by \"us\"\nk,v,\na,9.5,\na,10,\n",
            "Who,,How much,\nk,note,v,more\na,x,9.5,x\na,y,10,y\n",
            "\"k\",\"v\"\n\"a\",\"9.5\"\n\"a\", \"1e1\"\n")) {
      assertThat(maxmin.rows(saved, "--outputHeader"))
          .as(saved)
          .isEqualTo("k v_min v_max; a 9.5 10");
    }
  }

  @Test
  public void asksForTheSeparatorOnlyWhereTwoFit() {
    assertThat(maxmin.error("a;1,5\nb;2,5\n")).contains("in.csv", "--delimiter=';'");
    assertThat(maxmin.rows("a;1,5\nb;2,5\n", "--delimiter=;")).isEqualTo("a 1.5 1.5; b 2.5 2.5");
    assertThat(maxmin.rows("a;1\na;2,5\na;3,5\n")).isEqualTo("a 1 3.5");
    assertThat(maxmin.rows("Lee, Al\t5\nLee, Al\t7\n")).isEqualTo("Lee, Al 5 7");
    assertThat(maxmin.rows("\"a|b\",5\n")).isEqualTo("a|b 5 5");
    assertThat(maxmin.error("a 1\nb 2\n")).contains("--delimiter");
    assertThat(maxmin.rows("a 1\na 2\n", "--delimiter=space")).isEqualTo("a 1 2");
  }

  @Test
  public void neverTakesDataForATitle() {
    assertThat(maxmin.rows("a,,\nb,1,2\n")).isEqualTo("a _ _; b 1 2");
    assertThat(maxmin.error("a,1\nb,2,3\nc,4,5\n")).contains("line 1:");
    assertThat(maxmin.error("k,v\na,1\nb,2,3\nc,4,5\nd,6,7\n")).contains("line 3:");
    assertThat(maxmin.rows("a,\n\nb,1\n")).isEqualTo("a _ _; b 1 1");
    assertThat(maxmin.rows("Title\n\na,1\n")).isEqualTo("a 1 1");
    assertThat(maxmin.rows("Title,\n,\na,1\n")).isEqualTo("Title _ _; a 1 1");
    assertThat(maxmin.rows("a,,note\nb,1,\nc,2,\n")).isEqualTo("a _ _; b 1 1; c 2 2");
    assertThat(maxmin.error("u,\n".repeat(40) + "Bo,SW1A\nCy,90210\nDi,10001\n"))
        .contains("line 41:");
  }

  @Test
  public void aTitleWithANumberNeedsAClearHeader() {
    String sparse = "x,900,,\ny,2,late,note\nz,3,7,\nz,3,8,\n";
    assertThat(maxmin.rows(sparse, "--values=2")).isEqualTo("x 900 900; y 2 2; z 3 3");
    assertThat(maxmin.error("Sales, 2026\n\nk,v\na,9.5\na,10\n")).contains("line 3:");
    assertThat(maxmin.rows("Year,2026,,\nk,v,note,by\na,1,x,y\n")).isEqualTo("a 1 1");
  }

  @Test
  public void aTitleIsCountedInTheSummary() {
    Path second = maxmin.save("b.csv", "\nMore\nk,v\nb,2\n");
    for (String size : List.of("--splitSize=7", "--splitSize=1M")) {
      assertThat(maxmin.run("Sales\nin March\nk,v\na,1\n", second, size).err())
          .contains(
              "passed over 3 title rows",
              "in.csv, line 1: a title of 2 rows",
              "b.csv, line 2: a title of 1 row");
    }
  }

  @Test
  public void aHeaderThatOnlyALaterFileHasIsCounted() {
    assertThat(maxmin.run("a,1\n", maxmin.save("b.csv", "b,oops\nc,4\n")).err())
        .contains("passed over 1 title row", "b.csv, line 1: a header");
  }

  @Test
  public void asksAboutAFirstRowThatIsHalfAHeader() {
    String table = "a,99,withheld\na,1,2\na,5,3\n";
    assertThat(maxmin.error(table)).contains("line 1:", "withheld", "--header");
    assertThat(maxmin.error("k,v,w\n", maxmin.save("b.csv", table))).contains("b.csv", "--header");
    assertThat(maxmin.rows(table, "--values=withheld")).isEqualTo("a 2 3");
    assertThat(maxmin.rows(table, "--header=false", "--values=2")).isEqualTo("a 1 99");
  }

  @Test
  public void matchesNamesByTheSameUnicodeOnEveryJdk() {
    // Java 25 does not know this pair of Unicode 17.
    assertThat(maxmin.rows("k,\uA7CE\na,1\n", "--values=\uA7CF")).isEqualTo("a 1 1");
    assertThat(maxmin.rows("k,\u2003E\u0301te\u0301\na,1\n", "--values=été")).isEqualTo("a 1 1");
  }

  @Test
  public void findsTheTableBehindManyBlankFiles() {
    List<Path> files = new ArrayList<>();
    for (int index = 0; index < 20; index++) {
      files.add(maxmin.save("blank" + index, ",\n".repeat(10_000)));
    }
    files.add(maxmin.save("last", "a,1\n"));
    assertThat(maxmin.rows("", files.toArray())).isEqualTo("a 1 1");
  }

  @Test
  public void namesAFaultInTheFirstRow() {
    assertThat(maxmin.error("a,1,#DIV/0!\nb,2,3\n")).contains("line 1:", "#DIV/0!");
    assertThat(maxmin.error("\"a,1\n")).contains("line 1:", "quote");
  }

  @Test
  public void asksWhetherYearsAreNames() {
    String table = "Title\ncountry,2019,2020\nDE,5,7\n";
    assertThat(maxmin.error(table)).contains("--header=true");
    assertThat(maxmin.rows(table, "--header=true")).isEqualTo("DE 5 5 7 7");
    assertThat(maxmin.rows(table, "--template={country} {2020_max}")).isEqualTo("DE 7");
    assertThat(maxmin.rows(table, "--values=2020")).isEqualTo("DE 7 7");
    assertThat(maxmin.rows("a,2019,2020\n", "--header=false")).isEqualTo("a 2019 2020");
  }

  @Test
  public void findsAHeaderAboveAColumnThatStartsLate() {
    assertThat(maxmin.rows("k,v\n" + "a,\n".repeat(50_000) + "a,5\n")).isEqualTo("a 5 5");
  }

  @Test
  public void takesNamesFromOptionsWithoutLosingARowThatLooksLikeThem() {
    Path meta = maxmin.save("meta.txt", "\uFEFFA; B; C\r\n");
    assertThat(maxmin.rows("a,1,2\n", "--meta=" + meta, "--key=a", "--values=c"))
        .isEqualTo("a 2 2");
    assertThat(maxmin.rows("k,v\na,1\n", "--columns=x,y", "--outputHeader"))
        .isEqualTo("x y_min y_max; a 1 1");
    assertThat(maxmin.error("a,1,2\n", "--columns=x,y")).contains("3 cells", "--columns");
  }

  @Test
  public void refusesUnknownAndAmbiguousNames() {
    assertThat(maxmin.run("k,v\na,1\n", "--values=w").fails(2)).contains("\"w\"", "k, v");
    assertThat(maxmin.run("k,v,v\na,1,2\n", "--values=V").fails(2)).contains("ambiguous");
    assertThat(maxmin.run("a,3\n", "--key=3").fails(2)).contains("1 to 2");
  }

  @Test
  public void findsColumnsByNameInLaterFiles() {
    Path reordered = maxmin.save("b.csv", "Title\nextra;V;K\nx;7;b\n");
    Path headerless = maxmin.save("c.csv", "k,hi,9\n");
    assertThat(maxmin.rows("k,note,v\na,x,1\n", reordered, headerless, "--splitSize=9"))
        .isEqualTo("a 1 1; b 7 7; k 9 9");
    assertThat(maxmin.error("k,v\na,1\n", maxmin.save("d.csv", "k,w\nb,2\n")))
        .contains("d.csv, line 1", "\"v\"");
  }

  @Test
  public void choosesColumnsInTheFirstFileThatHasRows() {
    assertThat(maxmin.rows("\n", maxmin.save("b.csv", "k,v\na,1\n"), "--key=k")).isEqualTo("a 1 1");
    assertThat(maxmin.rows("", "--key=k", "--outputHeader")).isEqualTo("k min max");
    assertThat(maxmin.rows("k,v\n", "--outputHeader")).isEqualTo("k v_min v_max");
  }

  @Test
  public void aBlankRowSetsOffATitleOfAnyLength() {
    assertThat(maxmin.rows("Station,Oslo,\n,,\nday,min,max\n1,2,3\n2,3,4\n", "--outputHeader"))
        .isEqualTo("day min_min min_max max_min max_max; 1 2 2 3 3; 2 3 3 4 4");
    assertThat(maxmin.rows("Sales, March\n\nshop,sales\na,1\na,2\n", "--values=sales"))
        .isEqualTo("a 1 2");
  }

  @Test
  public void aBlankRowMakesNoHeaderOfABadRow() {
    assertThat(maxmin.error("k,v\n\na,oops\na,1\na,2\n")).contains("line 3:");
    assertThat(maxmin.error("k,v\n\nb,oops\n\na,1\n\na,2\n")).contains("line 3:");
    assertThat(maxmin.error("c,5\n\nb,oops\na,1\na,2\n")).contains("line 3:");
  }

  @Test
  public void aTableOfItsOwnIsNoTitle() {
    String joined = "city,temp\nOslo,-30\ncity,temp,rain\nOslo,3,1\nOslo,4,2\n";
    assertThat(maxmin.error(joined)).contains("line 3: the row has 3 cells instead of 2");
    assertThat(maxmin.error(joined, "--key=city")).contains("line 3:");
  }

  @Test
  public void aKeyWithLettersAboveKeysOfDigitsIsData() {
    String sales = "85123A,6,2.55\n71053,6,3.39\n22752,2,7.65\n";
    assertThat(maxmin.rows(sales)).isEqualTo("22752 2 7.65; 71053 3.39 6; 85123A 2.55 6");
    assertThat(maxmin.rows("6,9A\n2,7\n", "--key=2")).isEqualTo("7 2 2; 9A 6 6");
    assertThat(maxmin.rows("6,9A\n2,7\n", "--columns=n,id", "--key=id")).isEqualTo("7 2 2; 9A 6 6");
    assertThat(maxmin.rows("n,id\n", maxmin.save("b.csv", "6,9A\n2,7\n"), "--key=id"))
        .isEqualTo("7 2 2; 9A 6 6");
    assertThat(maxmin.error("id,2019,2020\n1,5,7\n")).contains("--header=true");
  }

  @Test
  public void withoutAHeaderALaterFileKeepsAFirstRowThatHasNumbers() {
    assertThat(maxmin.error("a,1,2\n", maxmin.save("b.csv", "b,oops,3\nc,4,5\n")))
        .contains("b.csv, line 1:", "oops");
  }

  @Test
  public void textAmongNumbersOffersToChooseOtherColumns() {
    String table = "k,code,v\na,1,5\na,2,6\na,3B,7\n";
    assertThat(maxmin.error(table)).contains("--values");
    assertThat(maxmin.error(table, "--values=code")).doesNotContain("--values");
  }

  @Test
  public void noControlCharacterOfTheInputReachesStderr() {
    String table = "k,v\u001b[2J\na\u001b,1\na,2\na,x\n";
    for (String option : List.of("--onBadInput=fail", "--onBadInput=skip")) {
      assertThat(maxmin.run(table, option, "--stages").err())
          .contains("v\\u001b[2J")
          .doesNotContain("\u001b");
    }
  }
}
