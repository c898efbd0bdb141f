package dev.tally.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.files.FileStore;
import dev.tally.internal.tables.schema.Column;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.results.Row;
import dev.tally.results.RowSink;
import dev.tally.results.Rows;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;

/** The lines of runs that hold finished lines, each ended by LF. */
public record TextRows(List<String> textFiles) implements Rows {
  public static final ResultSchema SCHEMA =
      new ResultSchema(ResultSchema.Kind.LINES, List.of(Column.text("line")));

  @Override
  public List<Column> columns() {
    return SCHEMA.columns();
  }

  @Override
  public void forEach(RowSink sink) throws IOException {
    Row row = new Row();
    for (String path : textFiles) {
      try (BufferedReader lines =
          new BufferedReader(new InputStreamReader(FileStore.at(path).open(path), UTF_8))) {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
          sink.write(row.clear().add(line));
        }
      }
    }
  }
}
