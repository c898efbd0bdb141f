package dev.tally.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.input.Totals;
import dev.tally.results.Delivery;
import dev.tally.results.ListedRows;
import dev.tally.results.Output;
import dev.tally.results.Result;
import dev.tally.results.formats.Format;
import dev.tally.results.targets.Request;
import dev.tally.runs.TextRows;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import org.apache.beam.sdk.io.Compression;
import org.apache.hadoop.fs.Path;
import org.junit.ClassRule;
import org.junit.Test;

/** The rules for replacing a result, against a real name node and data node. */
public class OutputOnHdfsIT {
  @ClassRule public static final HdfsServers.ForThisJvm HDFS = new HdfsServers.ForThisJvm();

  private static final Result WORDS = ListedRows.of(ListedRows.WORDS, "a", "2").result();

  @Test
  public void aFileIsReplacedOnlyOnRequest() throws IOException {
    write("/file/o.tsv", "old");
    assertThatThrownBy(() -> deliver("/file/o.tsv", false, WORDS))
        .hasMessageContaining("--overwrite");
    plan("/file/o.tsv", true, WORDS).close();
    assertThat(read("/file/o.tsv")).isEqualTo("old");
    deliver("/file/o.tsv", true, WORDS);
    assertThat(read("/file/o.tsv")).isEqualTo("a\t2\n");
    assertThat(list("/file")).containsExactly("o.tsv");
  }

  @Test
  public void aFolderLosesItsOldPartsAndNothingElse() throws IOException {
    for (String name : List.of("part-00000", "part-00005", "_SUCCESS", "notes.txt")) {
      write("/folder/o/" + name, "old");
    }
    List<String> finished = List.of(write("/folder/.s/0", "a\n"), write("/folder/.s/1", "b\n"));
    Result lines = new Result(TextRows.SHAPE, new TextRows(finished), Totals.NONE, "");
    deliver("/folder/joined", false, lines);
    deliver("/folder/o/", true, lines);
    assertThat(read("/folder/joined")).isEqualTo("a\nb\n");
    assertThat(list("/folder/o"))
        .containsExactly("_SUCCESS", "notes.txt", "part-00000", "part-00001");
    assertThat(read("/folder/o/part-00001")).isEqualTo("b\n");
    assertThat(list("/folder")).containsExactly(".s", "joined", "o");
  }

  @Test
  public void refusesAnInputAndTheWrongKindOfPlace() throws IOException {
    String input = write("/refused/d/sub/in.txt", "mine");
    HDFS.files().mkdirs(new Path("/refused/empty"));
    for (String path : List.of("/refused/d/", "/refused/d/sub/in.txt")) {
      assertThatThrownBy(() -> plan(path, true, WORDS, input))
          .hasMessageContaining("input " + input);
    }
    for (String path : List.of("/refused/d/sub", "/refused/empty")) {
      assertThatThrownBy(() -> plan(path, true, WORDS)).hasMessageContaining("is a folder");
    }
    assertThatThrownBy(() -> plan("/refused/d/sub/in.txt/", true, WORDS))
        .hasMessageContaining("is a file");
    assertThat(list("/refused")).containsExactly("d", "empty");
    assertThat(list("/refused/empty")).isEmpty();
  }

  private static Delivery plan(String path, boolean overwrite, Result result, String... inputs)
      throws IOException {
    Request place = new Request("--output", HDFS.address() + path, overwrite);
    Format format = result.rows() instanceof TextRows ? Format.PLAIN : Format.TSV;
    Output output = new Output(place, format, false, Compression.UNCOMPRESSED, null, null, null);
    return Delivery.plan(
        output, result.shape(), List.of(inputs), List.of(), OutputStream.nullOutputStream());
  }

  private static void deliver(String path, boolean overwrite, Result result) throws IOException {
    try (Delivery delivery = plan(path, overwrite, result)) {
      delivery.deliver(result);
    }
  }

  private static String write(String path, String text) throws IOException {
    try (OutputStream out = HDFS.files().create(new Path(path))) {
      out.write(text.getBytes(UTF_8));
    }
    return HDFS.address() + path;
  }

  private static String read(String path) throws IOException {
    try (InputStream in = HDFS.files().open(new Path(path))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static List<String> list(String folder) throws IOException {
    return Arrays.stream(HDFS.files().listStatus(new Path(folder)))
        .map(entry -> entry.getPath().getName())
        .toList();
  }
}
