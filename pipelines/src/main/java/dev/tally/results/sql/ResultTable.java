package dev.tally.results.sql;

import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Row;
import dev.tally.results.Rows;
import java.io.IOException;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/**
 * A job's rows inside DuckDB. Decimals are loaded as text and measured on the way, and the view
 * {@code result} then gives each column a type that holds all of its digits.
 */
final class ResultTable {
  /** What a single key column is called. */
  enum KeyName {
    OWN,
    KEY
  }

  private final DuckDBConnection database;
  private final List<Column> columns;
  private final int soleKey;
  private final List<Digits> digits = new ArrayList<>();

  ResultTable(DuckDBConnection database, List<Column> columns, int soleKey) {
    this.database = database;
    this.columns = columns;
    this.soleKey = soleKey;
    columns.forEach(column -> digits.add(new Digits()));
  }

  /** Returns the quoted name of the column that also answers to "key", if one does. */
  Optional<String> aliasedKey() {
    List<String> names = Column.distinctNames(columns);
    return soleKey < 0 || names.stream().anyMatch(name -> name.matches("(?i)key"))
        ? Optional.empty()
        : Optional.of(quoted(names.get(soleKey)));
  }

  /** Makes the empty table, in place of any earlier one. */
  void create() throws SQLException {
    StringJoiner definitions = new StringJoiner(", ");
    for (int cell = 0; cell < columns.size(); cell++) {
      boolean isInteger = columns.get(cell).type() == Column.Type.INTEGER;
      definitions.add("c" + cell + (isInteger ? " BIGINT" : " VARCHAR"));
    }
    execute("CREATE SCHEMA IF NOT EXISTS tally");
    execute("CREATE OR REPLACE TABLE tally.loaded (" + definitions + ")");
  }

  void load(Rows rows) throws IOException, SQLException {
    try (DuckDBAppender appender = database.createAppender("tally", "loaded")) {
      rows.forEach(row -> {
        try {
          append(row, appender);
        } catch (SQLException e) {
          throw Query.failed(e);
        }
      });
      appender.flush(); // Closing flushes too, but keeps a failure to itself.
    }
  }

  /** Makes or remakes the view, for the rows loaded so far. */
  void publish(KeyName keyName) throws SQLException {
    List<String> names = Column.distinctNames(columns);
    StringJoiner selected = new StringJoiner(", ");
    for (int cell = 0; cell < names.size(); cell++) {
      String name = cell == soleKey && keyName == KeyName.KEY ? "key" : names.get(cell);
      selected.add(typed(cell, name) + " AS " + quoted(name));
    }
    execute("CREATE OR REPLACE VIEW result AS SELECT " + selected + " FROM tally.loaded");
  }

  private void append(Row row, DuckDBAppender appender) throws SQLException {
    appender.beginRow();
    for (int cell = 0; cell < columns.size(); cell++) {
      Column column = columns.get(cell);
      String text = row.text(cell);
      if (!column.isNumber()) {
        appender.append(text);
      } else if (text.isEmpty()) {
        appender.appendNull();
      } else if (column.type() == Column.Type.INTEGER) {
        appender.append(Long.parseLong(text));
      } else {
        digits.get(cell).include(text);
        appender.append(text);
      }
    }
    appender.endRow();
  }

  private String typed(int cell, String name) {
    String loaded = "c" + cell;
    boolean isDecimal = columns.get(cell).type() == Column.Type.DECIMAL;
    return isDecimal ? exact(loaded, digits.get(cell), name) : loaded;
  }

  private static String exact(String loaded, Digits needed, String name) {
    if (needed.fitDecimal()) {
      return loaded + "::" + needed.decimalType();
    }
    if (needed.areWhole()) {
      return loaded + "::BIGNUM";
    }
    // Only a query that reads this column fails.
    String refusal =
        "Column %s needs %s digits, and DuckDB keeps %s. Leave it out of the query."
            .formatted(name, needed.total(), Digits.MOST_IN_DECIMAL);
    return "(CASE WHEN %s IS NOT NULL THEN error('%s') END)::DOUBLE"
        .formatted(loaded, refusal.replace("'", "''"));
  }

  static String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  void execute(String sql) throws SQLException {
    try (Statement statement = database.createStatement()) {
      statement.execute(sql);
    }
  }
}
