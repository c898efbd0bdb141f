package dev.tally.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.results.Column;
import dev.tally.results.Row;
import dev.tally.results.RowSink;
import dev.tally.results.Rows;
import dev.tally.results.Shape;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;

/** The lines of runs that hold finished lines, each ended by LF. */
public record TextRows(List<String> textFiles) implements Rows {
  public static final Shape SHAPE = new Shape(Shape.Kind.LINES, List.of(Column.text("line")), 0);

  @Override
  public List<Column> columns() {
    return SHAPE.columns();
  }

  @Override
  public void forEach(RowSink sink) throws IOException {
    Row row = new Row();
    for (String path : textFiles) {
      try (BufferedReader lines =
          new BufferedReader(new InputStreamReader(Scratch.open(path), UTF_8))) {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
          sink.write(row.clear().add(line));
        }
      }
    }
  }
}
