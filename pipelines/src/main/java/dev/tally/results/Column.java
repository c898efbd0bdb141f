package dev.tally.results;

import dev.tally.internal.tables.records.DistinctNames;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;

/** A column of a result. */
public record Column(String name, Type type) implements Serializable {
  private static final Pattern PLAIN_DECIMAL =
      Pattern.compile("-?(0|[1-9][0-9]{0,999})(\\.[0-9]{1,1000})?");

  /** What the cells hold. Numbers are in plain decimal, and an empty number cell is missing. */
  public enum Type {
    TEXT,
    /**
     * Input that no job looked into. It is text until {@link Rows#withNumbers} finds otherwise, but
     * spreadsheets get its numbers as numbers.
     */
    COPIED,
    /** Fits in 64 bits. */
    INTEGER,
    /** Exact, of any length. */
    DECIMAL,
    /** A query's floating-point number. Infinity and NaN are spelled out. */
    FLOAT,
    /** A query's "true" or "false". */
    BOOLEAN
  }

  public static Column text(String name) {
    return new Column(name, Type.TEXT);
  }

  public static Column integer(String name) {
    return new Column(name, Type.INTEGER);
  }

  public static Column decimal(String name) {
    return new Column(name, Type.DECIMAL);
  }

  public Column asNumberIfCopied() {
    return type == Type.COPIED ? decimal(name) : this;
  }

  public boolean isNumber() {
    return !isText() && type != Type.BOOLEAN;
  }

  public boolean isText() {
    return type == Type.TEXT || type == Type.COPIED;
  }

  /** Tells whether a spreadsheet should hold this cell as a number. 007 is not one. */
  public boolean isNumberInSheet(Row row, int cell) {
    return type == Type.COPIED
        ? PLAIN_DECIMAL.matcher(row.text(cell)).matches()
        : isNumber() && row.endsInDigit(cell);
  }

  /**
   * Returns names for JSON and SQL, which need each column to have its own: a nameless column is
   * called "column3", and a name that comes again, in any case, "min_2".
   */
  public static List<String> distinctNames(List<Column> columns) {
    return DistinctNames.of(columns.stream().map(Column::name).toList());
  }
}
