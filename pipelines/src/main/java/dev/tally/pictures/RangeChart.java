package dev.tally.pictures;

import static dev.tally.internal.tables.schema.ResultSchema.ABSENT;

import dev.tally.internal.tables.schema.Column;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.pictures.Bars.Bar;
import dev.tally.results.Result;
import dev.tally.results.Row;
import dev.tally.tables.stats.Statistic;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Charts a result of extremes: a panel of ranges for each minimum that has its maximum, or, where
 * there is no such pair, a panel of bars for each statistic.
 */
final class RangeChart {
  private static final int MOST_KEYS = 40;

  /** The columns that one panel shows. */
  private record Series(int from, int value, int mean, Bars panel) {}

  private final List<Integer> keyColumns;
  private final List<Series> series;
  private long keys;

  private RangeChart(List<Integer> keyColumns, List<Series> series) {
    this.keyColumns = keyColumns;
    this.series = series;
  }

  static Picture of(Result result, String title) throws IOException {
    List<Series> all = series(result.schema());
    RangeChart chart =
        new RangeChart(result.schema().keys(), all.stream().limit(Sheet.MOST_PANELS).toList());
    result.rows().forEach(chart::add);
    String note =
        Sheet.note(
            Sheet.firstOf((int) Math.min(chart.keys, MOST_KEYS), chart.keys, "keys"),
            Sheet.firstOf(chart.series.size(), all.size(), "columns"),
            all.stream().anyMatch(one -> one.mean() != ABSENT) ? "a dot marks the mean" : "",
            result.summary());
    List<Bars> panels = chart.series.stream().map(Series::panel).toList();
    return BarChart.of(chart.keys == 0 ? List.of() : panels, title, note);
  }

  private static List<Series> series(ResultSchema schema) {
    List<Series> ranges = new ArrayList<>();
    List<Series> plain = new ArrayList<>();
    for (int index = 0; index < schema.columns().size(); index++) {
      Column column = schema.columns().get(index);
      Column.Measure measure = column.measure();
      if (measure == null) {
        continue;
      }
      String subject = measure.subject();
      int max =
          measure.statistic() == Statistic.MIN ? schema.indexOf(Statistic.MAX, subject) : ABSENT;
      if (max != ABSENT) {
        Bars panel = new Bars(subject, new ArrayList<>());
        ranges.add(new Series(index, max, schema.indexOf(Statistic.MEAN, subject), panel));
      }
      plain.add(new Series(ABSENT, index, ABSENT, new Bars(column.name(), new ArrayList<>())));
    }
    return ranges.isEmpty() ? plain : ranges;
  }

  private void add(Row row) {
    if (++keys > MOST_KEYS) {
      return;
    }
    String key =
        keyColumns.stream()
            .map(cell -> Labels.of(row.text(cell), 100))
            .collect(Collectors.joining(" · "));
    for (Series one : series) {
      Bar bar = new Bar(key, at(row, one.from()), at(row, one.value()), at(row, one.mean()));
      one.panel().bars().add(bar);
    }
  }

  private static @Nullable BigDecimal at(Row row, int cell) {
    return cell == ABSENT || row.isEmpty(cell) ? null : new BigDecimal(row.text(cell));
  }
}
