package dev.tally.results;

import dev.tally.input.Totals;
import dev.tally.internal.tables.schema.Column;
import dev.tally.internal.tables.schema.ResultSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Rows that a test lists. */
public record ListedRows(List<Column> columns, List<List<String>> cells) implements Rows {
  public static final List<Column> WORDS = List.of(Column.text("word"), Column.integer("count"));
  public static final List<Column> EXTREMES =
      List.of(Column.text("city"), Column.decimal("min"), Column.decimal("max"));

  /** Takes the cells row after row. */
  public static ListedRows of(List<Column> columns, String... cells) {
    int width = columns.size();
    List<String> all = List.of(cells);
    return new ListedRows(
        columns,
        IntStream.range(0, cells.length / width)
            .mapToObj(row -> all.subList(row * width, (row + 1) * width))
            .toList());
  }

  public Result result() {
    List<Column> keyed = new ArrayList<>(columns);
    keyed.set(0, new Column(columns.getFirst().name(), columns.getFirst().type(), true, null));
    return new Result(new ResultSchema(ResultSchema.Kind.EXTREMES, keyed), this, Totals.NONE, "");
  }

  @Override
  public void forEach(RowSink sink) throws IOException {
    Row row = new Row();
    for (List<String> next : cells) {
      row.clear();
      next.forEach(row::add);
      sink.write(row);
    }
  }
}
