package dev.tally.results;

import java.io.Serializable;
import java.util.List;

/**
 * What a result looks like. A job foresees it, so that wrong options are refused early; but only
 * the whole input settles which columns of a table hold numbers, so writers go by the result's own.
 *
 * @param keyColumns how many leading columns name a row: the word, the file and word, or the key
 * @param soleKey the column that also answers to "key", from 0; or -1 where there is no single key
 * @param widest the columns if all that may prove to hold numbers do
 */
public record Shape(
    Kind kind, List<Column> columns, int keyColumns, int soleKey, List<Column> widest)
    implements Serializable {
  /** A shape whose key columns all lead. */
  public Shape(Kind kind, List<Column> columns, int keyColumns) {
    this(kind, columns, keyColumns, keyColumns == 1 ? 0 : -1, columns);
  }

  /** The kinds of result. */
  public enum Kind {
    /** Columns {@code [file,] word, count} and any extra ones. */
    WORDS,
    /** Key columns, then statistics named {@code min} or {@code temp_min} and so on. */
    EXTREMES,
    /** Rows of the input, under its own column names. */
    RECORDS,
    /** One column, {@code line}, which is written unescaped unless a format is asked for. */
    LINES
  }
}
