package dev.tally.internal.tables.schema;

import dev.tally.internal.tables.records.DistinctNames;
import dev.tally.tables.stats.Statistic;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column of a result: how its cells are written, and what they mean. The name is only for people.
 *
 * @param isKey whether it helps to name a row, as a word, its file or a table's key does
 * @param measure what was worked out for it, if it is a statistic
 */
public record Column(String name, Type type, boolean isKey, @Nullable Measure measure)
    implements Serializable {
  /** What the cells hold. Numbers are in plain decimal, and an empty number cell is missing. */
  public enum Type {
    TEXT,
    /**
     * Input that no job looked into. It is text until a pass over the result finds otherwise, but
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

  /**
   * A statistic of some values.
   *
   * @param subject the input column that they are from, by a name that no other has; empty for all
   */
  public record Measure(Statistic statistic, String subject) implements Serializable {}

  /** A column that is neither key nor statistic. */
  public Column(String name, Type type) {
    this(name, type, false, null);
  }

  public static Column key(String name) {
    return new Column(name, Type.TEXT, true, null);
  }

  public static Column of(Statistic statistic, String subject) {
    return new Column(
        subject.isEmpty() ? statistic.label() : subject + "_" + statistic.label(),
        statistic == Statistic.COUNT ? Type.INTEGER : Type.DECIMAL,
        false,
        new Measure(statistic, subject));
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

  public Column named(String newName) {
    return new Column(newName, type, isKey, measure);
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

  /**
   * Returns names for JSON and SQL, which need each column to have its own: a nameless column is
   * called "column3", and a name that comes again, in any case, "min_2".
   */
  public static List<String> distinctNames(List<Column> columns) {
    return DistinctNames.of(columns.stream().map(Column::name).toList());
  }
}
