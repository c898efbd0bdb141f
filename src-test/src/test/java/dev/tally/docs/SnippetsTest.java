package dev.tally.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/**
 * The Java in docs/ and the example project compile, as the oldest Java that the library serves.
 */
public class SnippetsTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern SNIPPET = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

  /** The imports, and the variables that snippets take for granted. */
  private static final String FRAME =
      """
      import dev.tally.input.*;
      import dev.tally.tables.*;
      import dev.tally.tables.maxmin.*;
      import dev.tally.tables.numbers.*;
      import dev.tally.tables.records.*;
      import dev.tally.tables.stats.*;
      import dev.tally.words.*;
      import dev.tally.words.bags.*;
      import dev.tally.words.rules.*;
      import java.util.*;
      import org.apache.beam.sdk.Pipeline;
      import org.apache.beam.sdk.schemas.Schema;
      import org.apache.beam.sdk.schemas.transforms.*;
      import org.apache.beam.sdk.values.*;

      class %s {
        Pipeline pipeline;
        PCollection<String> paths;
        PCollection<KV<String, Double>> readings;
        PCollection<KV<Long, String>> reviews;
        PCollection<WordBag> bags;
        PCollection<ResultBag> results;

        void snippet() throws Exception {
          %s
        }
      }
      """;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void everySnippetCompiles() throws IOException {
    List<String> sources = new ArrayList<>();
    try (Stream<Path> pages = Files.list(ROOT.resolve("docs"))) {
      for (Path page : pages.filter(path -> path.toString().endsWith(".md")).toList()) {
        for (var snippet : SNIPPET.matcher(Files.readString(page)).results().toList()) {
          String name = page.getFileName().toString().replaceAll("\\W", "_") + sources.size();
          Path source = folder.newFile(name + ".java").toPath();
          Files.writeString(source, FRAME.formatted(name, snippet.group(1)));
          sources.add(source.toString());
        }
      }
    }
    assertThat(sources).hasSizeGreaterThanOrEqualTo(3);

    List<String> arguments = new ArrayList<>(sources);
    arguments.add(ROOT + "/examples/windowed-words/src/main/java/example/WindowedWords.java");
    arguments.addAll(List.of("--release=17", "-proc:none", "-d", folder.newFolder().toString()));
    arguments.addAll(List.of("-cp", System.getProperty("java.class.path")));
    StringWriter said = new StringWriter();
    PrintWriter out = new PrintWriter(said, true);
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));

    assertThat(status).as("%s", said).isZero();
  }
}
