package dev.tally.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.Assume.assumeNoException;

import dev.tally.pictures.Fonts;
import dev.tally.testing.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** Each case is a command, the advice in its error, and the command with that advice followed. */
public class OutputAdviceTest {
  @Rule public final OutputFixture files = new OutputFixture();

  @Before
  public void writeInputs() throws IOException {
    files.write("in/a.txt", "b a b\n");
    files.write("in/t.csv", "city,top speed,note\nOslo,1,x\nOslo,2,y\n");
  }

  @Test
  public void formats() {
    words("--format=yaml", "one of tsv, csv", "--format=csv");
    words("--output=@/o.parquet", "Name it .tsv", "--output=@/o.tsv");
    words("--format=json|--outputHeader", "Leave it out", "--format=json");
    words("--template={1}|--format=csv", "Give one", "--template={1}");
    words("--template={1}|--outputHeader", "Leave it out", "--template={1}");
    words(
        "--template={1}|--output=@/o.xlsx",
        "Name the file .txt", "--template={1}|--output=@/o.txt");
    follow("lines|@/in/a.txt", "--outputHeader", "Add --format=tsv", "--outputHeader|--format=tsv");
    words(
        "--sql=SELECT repeat('x', 40000)|--output=@/long.xlsx",
        "csv",
        "--sql=SELECT repeat('x', 40000)|--output=@/long.csv");
    assertThat(Tally.runOnTerminal(split("words|@/in/a.txt|--format=xlsx")).fails(2))
        .contains("--output=NAME.xlsx");
    Tally.runOnTerminal(split("words|@/in/a.txt|--format=xlsx|--output=@/o.xlsx")).succeeds();
  }

  @Test
  public void places() throws IOException {
    for (String name : new String[] {"old.tsv", "old2.tsv", "d/notes.txt", "e/part-x"}) {
      files.write(name, "old");
    }
    words("--output=@/old.tsv", "Add --overwrite", "--output=@/old.tsv|--overwrite");
    words(
        "--output=@/old2.tsv/",
        "leave out the / and give --overwrite",
        "--output=@/old2.tsv|--overwrite");
    words("--output=@/d", "end the path with /", "--output=@/d/|--overwrite");
    words("--output=@/e/", "choose another folder", "--output=@/f/");
    words("--output=@/in/a.txt|--overwrite", "somewhere else", "--output=@/else.tsv|--overwrite");
    words("--output=", "needs a path", "--output=@/named.tsv");
    words("--output=@/old.tsv/o.tsv", "Give --output a place", "--output=@/free/o.tsv");
    words("--output=nowhere://x/y", "Give a local path", "--output=@/local.tsv");
    words("--tempLocation=@/old.tsv", "Name a folder", "--tempLocation=@/temp");
    follow(
        "lines|@/in/a.txt",
        "--output=@/p.html|--report=@/p.html",
        "Give each its own",
        "--output=@/p.txt|--report=@/p.html");
    follow(
        "lines|@/in/a.txt|--output=@/g/",
        "--report=@/g/part-1.html",
        "Choose another path",
        "--report=@/g/r.html");
  }

  @Test
  public void hiveTables() {
    words("--hiveTable=t", "such as --output=counts/", "--hiveTable=t|--output=@/counts/");
    words("--output=@/a/|--hiveTable=my-t", "A-Z, 0-9 and _", "--output=@/a/|--hiveTable=my_t");
    words(
        "--output=@/b/|--hiveTable=t|--format=csv",
        "Leave out --format",
        "--output=@/b/|--hiveTable=t");
    words(
        "--output=@/c/|--hiveTable=t|--outputHeader",
        "Leave it out",
        "--output=@/c/|--hiveTable=t");
    words("--output=@/d[1]/|--hiveTable=t", "has none of", "--output=@/d1/|--hiveTable=t");
  }

  @Test
  public void templates() {
    words("--template={word", "Write {{ and }}", "--template={{word");
    words("--template=word}", "Write {{ and }}", "--template=word}}");
    words("--template={}", "as in {1}", "--template={1}");
    words(
        "--template={nope}",
        "Choose from word, count, or numbers 1 to 2",
        "--template={word}{count}{2}");
    words("--template={word:%d}", "Use %s", "--template={word:%s}");
    words(
        "--template={2:%q}",
        "%.1f, %,d, %8.2e, %-20s", "--template={2:%.1f}{2:%,d}{2:%8.2e}{2:%-20s}");
    words("--sql=SELECT 1/0|--template={1:%f}", "Use %s", "--sql=SELECT 1/0|--template={1:%s}");
    words(
        "--sql=SELECT 1 a, 2 a|--template={a}",
        "Write {1} or {2}",
        "--sql=SELECT 1 a, 2 a|--template={2}");
    follow("maxmin|@/in/t.csv|--row=max", "--template={note:%d}", "Use %s", "--template={note:%s}");
    follow("reshape|@/in/t.csv", "--limit=9", "such as '{2}\\t{1}'", "--template={2}\\t{1}");
  }

  @Test
  public void queries() throws IOException {
    words("--sql= ", "such as SELECT * FROM result", "--sql=SELECT * FROM result");
    words("--sql=SELEC 1", "such as SELECT * FROM result", "--sql=SELECT * FROM result");
    words("--sql=FROM words", "called result", "--sql=FROM result");
    words(
        "--sql=CREATE VIEW v AS FROM result; FROM v",
        "with WITH",
        "--sql=WITH v AS (FROM result) FROM v");
    words("--sql=COPY result TO '@/c.csv'", "with --output", "--sql=FROM result|--output=@/c.csv");
    words("--sql=PIVOT (FROM range(100001)) ON range", "--output=FILE.json", "--output=@/o.json");
    follow(
        "maxmin|@/in/t.csv",
        "--sql=SELECT max FROM result",
        "city, \"top speed_min\",",
        "--sql=SELECT city, \"top speed_min\" FROM result");
    files.write("in/long.csv", "a,0." + "1".repeat(50));
    follow(
        "maxmin|@/in/long.csv|--stats=min,count",
        "--sql=FROM result",
        "Leave it out",
        "--sql=SELECT * EXCLUDE (min) FROM result");
  }

  @Test
  public void pictures() throws IOException {
    assumeNoException(catchThrowable(Fonts::require));
    words("--chart=@/c.jpg", ".png or .svg", "--chart=@/c.png");
    words("--report=@/r.txt", ".html", "--report=@/r.html");
    words("--cloudSize=400x300", "needs --cloud=FILE", "--cloudSize=400x300|--cloud=@/a.svg");
    words(
        "--cloud=@/b.svg|--cloudSize=1x1",
        "as in 1600x800",
        "--cloud=@/b.svg|--cloudSize=1600x800");
    words("--title=T", "--chart=FILE", "--title=T|--chart=@/t.svg");
    Files.createDirectory(files.path("folder.svg"));
    words("--chart=@/folder.svg", "Name a file", "--chart=@/file.svg");
    follow(
        "lines|@/in/a.txt", "--title=T", "needs --report=FILE.html", "--title=T|--report=@/1.html");
    follow("lines|@/in/a.txt", "--chart=@/l.svg", "Use --report", "--report=@/2.html");
    follow("maxmin|@/in/t.csv", "--cloud=@/m.svg", "Use --report", "--report=@/3.html");
    // No font has this code point, which is not assigned.
    files.write("in/odd.txt", "a\u0378b");
    follow(
        "words|@/in/odd.txt|--tokens=whitespace",
        "--chart=@/odd.png",
        "Name the file .svg",
        "--chart=@/odd.svg");
    assertThat(files.path("odd.png")).doesNotExist();
  }

  private void words(String wrong, String advice, String mended) {
    follow("words|@/in/a.txt", wrong, advice, mended);
  }

  private void follow(String command, String wrong, String advice, String mended) {
    Tally refused = Tally.run(split(command + "|" + wrong));
    assertThat(refused.status()).as(wrong).isNotZero();
    assertThat(refused.fails(refused.status())).contains(advice);
    Tally.run(split(command + "|" + mended)).succeeds();
  }

  private Object[] split(String arguments) {
    return Stream.of(arguments.split("\\|"))
        .map(one -> one.replace("@", files.getRoot().toString()))
        .toArray();
  }
}
