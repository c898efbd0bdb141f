package dev.tally.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.engines.Command.Outcome;
import dev.tally.testing.SequenceFileBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.assertj.core.api.SoftAssertions;
import org.junit.AfterClass;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Every job gives the Direct runner's bytes on the embedded engines and on real clusters. */
@RunWith(Parameterized.class)
public class RunnersIT {
  @ClassRule public static final TemporaryFolder TEMP = new TemporaryFolder();

  /** In these, $IN is the folder of inputs, $OUT one for outputs, and $HDFS the name node. */
  private static final List<String> JOBS =
      List.of(
          "words $HDFS/book.txt --tokens=ascii-letters --stopWords=english --output=$HDFS$OUT/counts.tsv",
          "lines hdfs://$OUT/counts.tsv",
          "words hdfs:///book.txt --top=40 --output=hdfs://$OUT/5%/folder/",
          "words $HDFS$OUT/5%/folder/",
          "words $IN/book.txt $IN/scripts.txt $IN/snappy.seq --stopWords=$IN/stop.txt --stem=english --splitSize=90000",
          "words $IN/book.txt $IN/scripts.txt --byFile --ngrams=2 --with=tfidf --top=50 --splitSize=90000",
          "words $IN/book.txt --top=20 --sql=FROM\u00a0result --chart=$OUT/c.png --cloud=$OUT/c.svg --report=$OUT/r.html",
          "maxmin $IN/table.csv --stats=min,max,mean,stddev --splitSize=20000",
          "reshape $IN/table.csv --template={v}:{k} --splitSize=20000",
          "lines $IN/book.txt --sample=0.1 --seed=7 --splitSize=90000",
          "words $IN/unicode14.txt",
          "maxmin $IN/unicode14.csv --key=ꟁa --values=ⱟb",
          "maxmin $IN/bad.csv --splitSize=20000",
          "words $IN/book.txt $IN/bad.txt");

  private static final int BAD_JOBS = 2;

  private static Path inputs;
  private static HdfsServers hdfs;
  private static List<String> onDirect;

  @Parameterized.Parameter public Way way;

  @Parameterized.Parameters(name = "{0}")
  public static Set<Way> ways() {
    return EnumSet.complementOf(EnumSet.of(Way.DIRECT));
  }

  @BeforeClass
  public static void runOnDirect() throws Exception {
    writeInputs();
    hdfs = new HdfsServers(TEMP.newFolder().toPath());
    hdfs.start();
    hdfs.files().copyFromLocalFile(hadoopPath(Book.TEXT), hadoopPath("/book.txt"));
    onDirect = runJobs(Way.DIRECT);

    int good = JOBS.size() - BAD_JOBS;
    assertThat(onDirect.subList(0, good)).noneMatch(result -> result.startsWith("exit "));
    assertThat(onDirect.get(1)).isEqualTo(Book.counts());
    assertThat(onDirect.get(good - 2)).isEqualTo("ꟁa\t2\nxࡰy\t1\nⱟb\t1\n");
    assertThat(onDirect.get(good)).startsWith("exit 1").contains("bad.csv", "5002", "oops");
    assertThat(onDirect.get(good + 1)).startsWith("exit 1").contains("bad.txt", "--encoding");
  }

  @AfterClass
  public static void stopHdfs() throws IOException {
    if (hdfs != null) {
      hdfs.close();
    }
  }

  @Test
  public void countsTheBookQuietly() throws Exception {
    Outcome outcome = way.tally(inputs, Book.job()).run();

    assertThat(outcome.output()).isEqualTo(Book.counts());
    // spark-submit 4 itself adds a module that the JVM warns of.
    assertThat(outcome.err().replace("WARNING: Using incubator modules", ""))
        .doesNotContain(" INFO ", "WARNING", "SLF4J", "\tat ");
  }

  @Test
  public void givesTheSameBytesAndMessagesAsDirect() throws Exception {
    List<String> results = runJobs(way);

    SoftAssertions.assertSoftly(softly -> {
      for (int n = 0; n < JOBS.size(); n++) {
        softly.assertThat(results.get(n)).as(JOBS.get(n)).isEqualTo(onDirect.get(n));
      }
    });
  }

  private static List<String> runJobs(Way way) throws Exception {
    Path folder = TEMP.newFolder(way.name()).toPath();
    List<String> lines = new ArrayList<>();
    for (String job : JOBS) {
      lines.add(
          job.replace(' ', '\t')
              .replace('\u00a0', ' ')
              .replace("$IN", inputs.toString())
              .replace("$OUT", folder.toString())
              .replace("$HDFS", hdfs.address()));
    }
    Files.write(folder.resolve("jobs"), lines);
    way.batch(folder).with("HADOOP_CONF_DIR", hdfs.confDir()).run().output();
    List<String> results = new ArrayList<>();
    for (int n = 0; n < JOBS.size(); n++) {
      results.add(Files.readString(folder.resolve(Integer.toString(n))));
    }
    for (String picture : List.of("c.png", "c.svg", "r.html")) {
      assertThat(folder.resolve(picture)).as("after %s", results.get(6)).isNotEmptyFile();
    }
    return results;
  }

  private static void writeInputs() throws IOException {
    inputs = TEMP.newFolder().toPath();
    Files.copy(Book.TEXT, inputs.resolve("book.txt"));
    Files.writeString(inputs.resolve("scripts.txt"), "我喜欢北京。北京很大 ภาษาไทยง่าย Café\n");
    // Java 17, which three of the clusters run, does not know these letters.
    Files.writeString(inputs.resolve("unicode14.txt"), "Ꟁa ꟁa xࡰy Ⱟb");
    Files.writeString(inputs.resolve("unicode14.csv"), "Ꟁa,Ⱟb\nx,1\n");
    Files.write(
        inputs.resolve("snappy.seq"),
        SequenceFileBytes.write(CompressionType.BLOCK, SnappyCodec.class));
    Files.writeString(inputs.resolve("stop.txt"), "the\nof\n");
    Files.write(inputs.resolve("bad.txt"), new byte[] {'a', '\n', (byte) 0xff});
    Random random = new Random(3);
    StringBuilder table = new StringBuilder("k,v\n");
    for (int row = 0; row < 5000; row++) {
      table.append("key" + random.nextInt(300) + "," + random.nextInt(99_999) / 100.0 + "\n");
    }
    Files.writeString(inputs.resolve("table.csv"), table);
    Files.writeString(inputs.resolve("bad.csv"), table + "key1,oops\n");
  }

  private static org.apache.hadoop.fs.Path hadoopPath(Object path) {
    return new org.apache.hadoop.fs.Path(path.toString());
  }
}
