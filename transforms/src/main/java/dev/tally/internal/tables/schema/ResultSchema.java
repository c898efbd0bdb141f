package dev.tally.internal.tables.schema;

import dev.tally.tables.stats.Statistic;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a result looks like. A job foresees it, so that wrong options are refused early; but only
 * the whole input settles which columns of a table hold numbers, so writers go by the result's own.
 *
 * @param widest the columns if all that may prove to hold numbers do
 * @param used the input's value columns, each by its name or else its number
 * @param leftOut the input's columns that were passed over as text
 */
public record ResultSchema(
    Kind kind, List<Column> columns, List<Column> widest, List<String> used, List<String> leftOut)
    implements Serializable {
  /** In place of a column that the result lacks. */
  public static final int ABSENT = -1;

  /** The kinds of result. */
  public enum Kind {
    /** Key columns, of which the word is the last; then its count and any scores. */
    WORDS,
    /** Key columns, then statistics. */
    EXTREMES,
    /** Rows of the input, under its own column names. */
    RECORDS,
    /** One column, {@code line}, which is written unescaped unless a format is asked for. */
    LINES
  }

  /** A schema that does not depend on the input. */
  public ResultSchema(Kind kind, List<Column> columns) {
    this(kind, columns, columns, List.of(), List.of());
  }

  /** Returns the columns that name a row, from 0. */
  public List<Integer> keys() {
    return IntStream.range(0, columns.size())
        .filter(column -> columns.get(column).isKey())
        .boxed()
        .toList();
  }

  /** Returns the column that also answers to "key"; absent unless there is a single key. */
  public int soleKey() {
    List<Integer> keys = keys();
    return keys.size() == 1 ? keys.get(0) : ABSENT;
  }

  /** Returns the column that holds a statistic of a subject, or {@link #ABSENT}. */
  public int indexOf(Statistic statistic, String subject) {
    Column.Measure wanted = new Column.Measure(statistic, subject);
    return columns.stream().map(Column::measure).toList().indexOf(wanted);
  }
}
