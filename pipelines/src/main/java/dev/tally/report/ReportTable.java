package dev.tally.report;

import dev.tally.internal.tables.schema.Column;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.pictures.Labels;
import dev.tally.pictures.MostFrequent;
import dev.tally.results.Result;
import dev.tally.results.Row;
import dev.tally.results.Rows;
import dev.tally.tables.stats.Statistic;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The part of a result that a page holds, as HTML.
 *
 * @param scope a sentence that says which rows those are
 */
record ReportTable(String head, List<String> rows, String scope) {
  private static final int MOST_ROWS = 20_000;
  private static final int MOST_CELLS = 120_000;
  private static final int LONGEST_TEXT = 300;

  /**
   * Takes the most frequent words, or the first rows of any other result, in the result's order.
   */
  static ReportTable of(Result result) throws IOException {
    Rows typed = result.rows().withNumbers();
    List<Column> columns = typed.columns();
    boolean words = result.schema().kind() == ResultSchema.Kind.WORDS;
    int countColumn = result.schema().indexOf(Statistic.COUNT, "");
    MostFrequent<String> kept =
        new MostFrequent<>(Math.min(MOST_ROWS, MOST_CELLS / Math.max(1, columns.size())));
    typed.forEach(row ->
        kept.offer(words ? Long.parseLong(row.text(countColumn)) : 0, () -> html(row, columns)));
    List<String> rows =
        kept.bestFirst().stream()
            .sorted(Comparator.comparingLong(MostFrequent.Entry::place))
            .map(MostFrequent.Entry::item)
            .toList();
    String head = columns.stream().map(ReportTable::html).collect(Collectors.joining());
    return new ReportTable(head, rows, scope(rows.size(), kept.offered(), words));
  }

  private static String scope(int held, long all, boolean words) {
    if (held == all) {
      return "This page holds the whole result: "
          + Labels.of(all)
          + (all == 1 ? " row." : " rows.");
    }
    String which = words ? Labels.of(held) + " most frequent" : "first " + Labels.of(held);
    return "This page holds the "
        + which
        + " of the result's "
        + Labels.of(all)
        + " rows. Searching and sorting cover only those.";
  }

  private static String html(Column column) {
    String open = column.isNumber() ? "<th class=\"n\">" : "<th>";
    return open + "<button>" + text(column.name()) + "</button></th>";
  }

  private static String html(Row row, List<Column> columns) {
    StringBuilder html = new StringBuilder("<tr>");
    for (int cell = 0; cell < row.size(); cell++) {
      boolean number = cell < columns.size() && columns.get(cell).isNumber();
      html.append(number ? "<td class=\"n\">" : "<td>")
          .append(number ? Labels.markup(row.text(cell)) : text(row.text(cell)))
          .append("</td>");
    }
    return html.append("</tr>").toString();
  }

  private static String text(String text) {
    return Labels.markup(Labels.of(text, LONGEST_TEXT));
  }
}
