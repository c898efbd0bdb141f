package dev.tally.internal.files;

import static dev.tally.internal.files.ObjectStore.OBJECTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.testing.Tally;
import java.io.IOException;
import org.apache.beam.sdk.io.FileSystems;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.junit.Before;
import org.junit.Test;

/** Input and results on a file system that has long names in place of folders. */
public class ObjectStoreTest {
  private static final String BUCKET = "objects://bucket/";

  @Before
  public void startEmpty() {
    OBJECTS.clear();
    FileSystems.setDefaultPipelineOptions(PipelineOptionsFactory.create());
  }

  @Test
  public void patternsMeanWhatTheyDoEverywhere() throws IOException {
    OBJECTS.put(BUCKET + "d/", new byte[0]);
    GlobCases.check(BUCKET, name -> OBJECTS.put(BUCKET + name, new byte[1]));
  }

  @Test
  public void aJobReplacesItsResultAndLeavesNothingElse() {
    OBJECTS.put(BUCKET + "in/deep/a.txt", "b a b\n".getBytes(UTF_8));
    OBJECTS.put(BUCKET + "out/part-00007", new byte[1]);

    Tally.run("lines", BUCKET + "in", "--output=" + BUCKET + "out/", "--overwrite").succeeds();
    Tally.run("words", BUCKET + "out", "--output=" + BUCKET + "words.tsv").succeeds();

    assertThat(OBJECTS.keySet())
        .map(name -> name.substring(BUCKET.length()))
        .containsExactly("in/deep/a.txt", "out/_SUCCESS", "out/part-00000", "words.tsv");
    assertThat(OBJECTS.get(BUCKET + "words.tsv")).asString(UTF_8).isEqualTo("b\t2\na\t1\n");
  }
}
