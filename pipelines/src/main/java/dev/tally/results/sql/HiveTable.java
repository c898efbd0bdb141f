package dev.tally.results.sql;

import com.ibm.icu.text.UnicodeSet;
import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Row;
import dev.tally.results.RowSink;
import dev.tally.results.UsageException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Declares an external Hive table over a folder. It sees the rows, to type their decimals. */
public final class HiveTable implements RowSink {
  private static final UnicodeSet IN_NAMES = new UnicodeSet("[[:L:][:M:][:N:]_\\ ]").freeze();

  private final String name;
  private final List<Column> columns;
  private final List<Digits> digits = new ArrayList<>();

  public HiveTable(String name, List<Column> columns) {
    this.name = name;
    this.columns = columns;
    columns.forEach(column -> digits.add(new Digits()));
  }

  /** Refuses a name that Hive's metastore would, even between quotes. */
  public static void checkName(String name) {
    if (!name.matches("(\\w{1,128}\\.)?\\w{1,128}")) {
      throw new UsageException(
          "--hiveTable: Hive takes TABLE or DATABASE.TABLE, made of A-Z, 0-9 and _, not: " + name);
    }
  }

  /** Refuses a folder that Hadoop would read as a pattern, and so miss or mistake for others. */
  public static void checkLocation(String location) {
    if (location.chars().anyMatch(next -> "*?[]{}\\".indexOf(next) >= 0)) {
      throw new UsageException(
          "--hiveTable: Hive would read "
              + location
              + " as a pattern.\nChoose a folder whose path has none of * ? [ ] { } \\");
    }
  }

  @Override
  public void write(Row row) {
    for (int cell = 0; cell < columns.size(); cell++) {
      if (columns.get(cell).type() == Column.Type.DECIMAL) {
        digits.get(cell).include(row.text(cell));
      }
    }
  }

  /** Returns the statement, for the rows seen so far. */
  public String declaration(String location) {
    List<String> names = Column.distinctNames(columns.stream().map(HiveTable::renamed).toList());
    StringJoiner definitions = new StringJoiner(",\n  ");
    for (int cell = 0; cell < names.size(); cell++) {
      definitions.add("`" + names.get(cell) + "` " + typeOf(cell));
    }
    String table = Arrays.stream(name.split("\\.")).collect(Collectors.joining("`.`", "`", "`"));
    return """
    CREATE EXTERNAL TABLE %s (
      %s
    )
    ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'
    WITH SERDEPROPERTIES (
      'field.delim' = '\\t',
      'escape.delim' = '\\\\',
      'serialization.escape.crlf' = 'true'
    )
    STORED AS TEXTFILE
    LOCATION %s;
    """
        .formatted(table, definitions, literal(location));
  }

  /** Hive refuses punctuation in a column's name, and its clients act on some before it parses. */
  private static Column renamed(Column column) {
    StringBuilder name = new StringBuilder();
    column
        .name()
        .codePoints()
        .map(next -> IN_NAMES.contains(next) ? next : '_')
        .forEach(name::appendCodePoint);
    return column.named(name.toString().strip());
  }

  private String typeOf(int cell) {
    return switch (columns.get(cell).type()) {
      case TEXT, COPIED -> "STRING";
      case INTEGER -> "BIGINT";
      case FLOAT -> "DOUBLE";
      case BOOLEAN -> "BOOLEAN";
      case DECIMAL -> digits.get(cell).fitDecimal() ? digits.get(cell).decimalType() : "STRING";
    };
  }

  /** Clients split scripts at a semicolon even inside quotes, so that is in octal too. */
  private static String literal(String text) {
    StringBuilder quoted = new StringBuilder("'");
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next < ' ' || "'\"\\;".indexOf(next) >= 0) {
        quoted.append("\\%03o".formatted((int) next));
      } else {
        quoted.append(next);
      }
    }
    return quoted.append('\'').toString();
  }
}
