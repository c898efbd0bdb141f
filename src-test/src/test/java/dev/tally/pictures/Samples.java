package dev.tally.pictures;

import dev.tally.input.Totals;
import dev.tally.internal.tables.schema.Column;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.results.Result;
import dev.tally.results.Row;
import dev.tally.results.RowSink;
import dev.tally.results.Rows;
import dev.tally.tables.stats.Statistic;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** Results to draw. Each row is given as cells joined by "|". */
public final class Samples {
  private Samples() {}

  public static Result words(String... rows) {
    return words(rows.length, index -> rows[index]);
  }

  public static Result words(int size, IntFunction<String> row) {
    return of(ResultSchema.Kind.WORDS, 1, "word|count", size, row);
  }

  public static Result byFile(int size, IntFunction<String> row) {
    return of(ResultSchema.Kind.WORDS, 2, "file|word|count", size, row);
  }

  public static Result extremes(int keys, String header, String... rows) {
    return of(ResultSchema.Kind.EXTREMES, keys, header, rows.length, index -> rows[index]);
  }

  private static Column statistic(String name) {
    int cut = name.lastIndexOf('_');
    Statistic statistic = Statistic.valueOf(name.substring(cut + 1).toUpperCase(Locale.ROOT));
    return Column.of(statistic, name.substring(0, Math.max(0, cut)));
  }

  private static Result of(
      ResultSchema.Kind kind, int keys, String header, int size, IntFunction<String> row) {
    List<Column> columns = new ArrayList<>();
    for (String name : header.split("\\|")) {
      columns.add(columns.size() < keys ? Column.key(name) : statistic(name));
    }
    Rows rows =
        new Rows() {
          @Override
          public List<Column> columns() {
            return columns;
          }

          @Override
          public void forEach(RowSink sink) throws IOException {
            for (int index = 0; index < size; index++) {
              sink.write(Row.of(row.apply(index).split("\\|", -1)));
            }
          }
        };
    Totals totals = Totals.NONE.plus(Totals.Count.DISTINCT, size);
    return new Result(new ResultSchema(kind, columns), rows, totals, "summary");
  }
}
