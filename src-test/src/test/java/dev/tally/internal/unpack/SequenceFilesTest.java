package dev.tally.internal.unpack;

import static dev.tally.testing.SequenceFileBytes.RECORDS;
import static dev.tally.testing.SequenceFileBytes.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.BadInputException;
import dev.tally.input.Document;
import dev.tally.input.InputFixture;
import dev.tally.input.ReadText;
import dev.tally.internal.pieces.Cut;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.junit.Test;

public class SequenceFilesTest extends InputFixture {
  private static byte[] plain(IntFunction<Writable> keys, IntFunction<Writable> values)
      throws IOException {
    return write(CompressionType.NONE, DefaultCodec.class, keys, values);
  }

  @Test
  public void eachRecordIsTheSameDocumentAtAnySplitSize() throws IOException {
    List<String> expected =
        IntStream.range(0, RECORDS).mapToObj(index -> "k" + index + "=é\n" + index).toList();
    for (CompressionType type : CompressionType.values()) {
      for (var codec : List.of(DefaultCodec.class, GzipCodec.class, SnappyCodec.class)) {
        ReadText input = ReadText.from(file("in", write(type, codec)));
        assertThat(documents(input)).isEqualTo(expected);
        Map<Document, String> whole = byDocument(input);
        for (int size : codec == DefaultCodec.class ? List.of(1, 37, 500) : List.of(200)) {
          assertThat(byDocument(input.withSplitSize(size))).as(type + " " + size).isEqualTo(whole);
        }
      }
    }
  }

  @Test
  public void bytesAreTextAndAnyKeyIsAName() throws IOException {
    byte[] numbered =
        plain(IntWritable::new, index -> new BytesWritable(raw("x".repeat(60 - index))));
    assertThat(documents(ReadText.from(file("in", numbered)))).endsWith("58=xx", "59=x");
    byte[] unnamed = plain(index -> NullWritable.get(), index -> new Text("v"));
    assertThat(documents(ReadText.from(file("in", gzip(unnamed)))))
        .hasSize(60)
        .containsOnly("in=v");
  }

  @Test
  public void theLimitCountsLinesAcrossRecords() throws IOException {
    String path = file("in", write(CompressionType.BLOCK, DefaultCodec.class));
    assertThat(passages(ReadText.from(path).withLimit(3), Cut.LINE)).containsExactly("é\n0", "é\n");
  }

  @Test
  public void aTruncatedFileIsAnErrorAtAnySplitSize() throws IOException {
    for (CompressionType type : CompressionType.values()) {
      byte[] whole = write(type, DefaultCodec.class);
      for (int size : List.of(20, 70, whole.length - 9, whole.length - 1)) {
        ReadText input = ReadText.from(file("in", Arrays.copyOf(whole, size)));
        assertRefused(input).hasMessageContaining("truncated");
        assertRefused(input.withSplitSize(50)).hasMessageContaining("truncated");
      }
    }
  }

  @Test
  public void aFileCutAnywhereFailsOrNotWhateverTheSplitSize() throws IOException {
    for (CompressionType type : List.of(CompressionType.NONE, CompressionType.BLOCK)) {
      byte[] whole = write(type, DefaultCodec.class);
      for (int size = 150; size < 330; size++) {
        ReadText input = ReadText.from(file("in", Arrays.copyOf(whole, size)));
        assertThat(outcome(input.withSplitSize(23)))
            .as(type + " " + size)
            .isEqualTo(outcome(input));
      }
    }
  }

  @Test
  public void onlyACutBetweenRecordsLeavesAValidFile() throws IOException {
    byte[] whole = write(CompressionType.NONE, DefaultCodec.class);
    Set<String> seen = new HashSet<>();
    int valid = 0;
    for (int size = 10; size <= whole.length; size++) {
      String text = outcome(ReadText.from(file("in", Arrays.copyOf(whole, size))));
      valid += text.equals("refused") ? 0 : 1;
      seen.add(text);
    }
    // The header's end, each record's and each sync mark's.
    assertThat(valid).isEqualTo(1 + RECORDS + RECORDS / 7);
    assertThat(seen).hasSize(RECORDS + 2);
  }

  @Test
  public void hadoopsChecksumsShowACutBetweenRecords() throws IOException {
    byte[] whole = write(CompressionType.NONE, DefaultCodec.class);
    try (var disk = org.apache.hadoop.fs.FileSystem.newInstanceLocal(new Configuration());
        var out = disk.create(new org.apache.hadoop.fs.Path(path("in")))) {
      out.write(whole);
    }
    assertThat(documents(ReadText.from(path("in")))).hasSize(RECORDS);
    for (int size = whole.length - 1; size > whole.length - 600; size--) {
      assertRefused(
              ReadText.from(file("in", Arrays.copyOf(whole, size)))
                  .withSplitSize(size % 2 == 0 ? 400 : 9000))
          .hasMessageContaining("truncated");
    }
  }

  private static String outcome(ReadText input) throws IOException {
    try {
      return text(input);
    } catch (BadInputException e) {
      return "refused";
    }
  }

  @Test
  public void errorsNameTheValueClassOrTheRecord() throws IOException {
    assertRefused(file("in", plain(IntWritable::new, IntWritable::new)))
        .hasMessageContaining("org.apache.hadoop.io.IntWritable values");
    String path =
        file("in", plain(IntWritable::new, index -> new Text(index == 9 ? "a\n\0" : "a")));
    assertRefused(ReadText.from(path).withSplitSize(100))
        .hasMessageStartingWith(path + ", record 9, line 2");
  }
}
