package dev.tally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.input.Totals;
import dev.tally.internal.tables.schema.Column;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.results.Attachment;
import dev.tally.results.Delivery;
import dev.tally.results.ListedRows;
import dev.tally.results.Result;
import dev.tally.results.Row;
import dev.tally.results.RowSink;
import dev.tally.results.Rows;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.rules.TemporaryFolder;
import picocli.CommandLine;

/** Delivers a given result by real options in a real folder, which @ stands for, with no job. */
final class OutputFixture extends TemporaryFolder {
  static final String TSV = "a\t2\nb\t1\n";

  final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  final List<String> inputs = new ArrayList<>();
  final List<Attachment> attachments = new ArrayList<>();
  OutputStream stdout = printed;
  boolean terminal;
  Result result = ListedRows.of(ListedRows.WORDS, "a", "2", "b", "1").result();

  Delivery plan(String... args) throws IOException {
    String[] placed =
        Stream.of(args).map(a -> a.replace("@", getRoot().toString())).toArray(String[]::new);
    Console console = new Console(stdout, System.err, terminal, false);
    return CommandLine.populateCommand(new OutputOptions(), placed)
        .plan(result.schema(), inputs, attachments, console);
  }

  /** Returns what reached stdout. */
  String deliver(String... args) throws IOException {
    printed.reset();
    try (Delivery delivery = plan(args)) {
      delivery.deliver(result);
    }
    return printed.toString(UTF_8);
  }

  /** Makes the result the lines that workers left, a file each. */
  void finishedLines(String... texts) throws IOException {
    List<String> files = new ArrayList<>();
    for (String text : texts) {
      files.add(write(".scratch/" + files.size(), text).toString());
    }
    Lines lines = new Lines(files);
    result =
        new Result(
            new ResultSchema(ResultSchema.Kind.LINES, lines.columns()), lines, Totals.NONE, "");
  }

  void attach(String name, Attachment.Content content) {
    attachments.add(new Attachment("--chart", path(name).toString(), content));
  }

  Path path(String name) {
    return getRoot().toPath().resolve(name);
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(path(name).getParent());
    return Files.writeString(path(name), text);
  }

  /** Lists a folder, hidden entries included. */
  List<String> list(String folder) throws IOException {
    try (Stream<Path> entries = Files.list(path(folder))) {
      return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
    }
  }

  private record Lines(List<String> textFiles) implements Rows {
    @Override
    public List<Column> columns() {
      return List.of(Column.text("line"));
    }

    @Override
    public void forEach(RowSink sink) throws IOException {
      for (String file : textFiles) {
        for (String line : Files.readAllLines(Path.of(file))) {
          sink.write(Row.of(line));
        }
      }
    }
  }
}
