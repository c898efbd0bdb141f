package dev.tally.results.sql;

import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Row;
import dev.tally.results.RowSink;
import dev.tally.results.Rows;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** A query's rows, spelled as a job's are. Unlike a job's, they can be read only once. */
final class Answer implements Rows {
  /** The columns of an answer, and the name of each one's type in SQL. */
  record Heading(List<Column> columns, List<String> sqlTypes) {
    static Heading of(ResultSetMetaData answer) throws SQLException {
      Heading heading = new Heading(new ArrayList<>(), new ArrayList<>());
      for (int column = 1; column <= answer.getColumnCount(); column++) {
        String sqlType = answer.getColumnTypeName(column);
        heading.columns.add(new Column(answer.getColumnLabel(column), typeOf(sqlType)));
        heading.sqlTypes.add(sqlType);
      }
      return heading;
    }
  }

  private final ResultSet answer;
  private final List<Column> columns;
  private final List<Boolean> holdsMoments;

  Answer(ResultSet answer, Heading heading) {
    this.answer = answer;
    columns = heading.columns();
    holdsMoments = heading.sqlTypes().stream().map(Times::needRespelling).toList();
  }

  @Override
  public List<Column> columns() {
    return columns;
  }

  @Override
  public void forEach(RowSink sink) throws IOException {
    Row row = new Row();
    try (answer) {
      while (answer.next()) {
        row.clear();
        for (int cell = 0; cell < columns.size(); cell++) {
          String text = answer.getString(cell + 1);
          if (text == null) {
            row.addNull();
          } else if (holdsMoments.get(cell)) {
            row.add(Times.iso(text));
          } else {
            row.add(isFraction(cell) ? plain(text) : text);
          }
        }
        sink.write(row);
      }
    } catch (SQLException e) {
      throw Query.failed(e);
    }
  }

  private boolean isFraction(int cell) {
    Column.Type type = columns.get(cell).type();
    return type == Column.Type.DECIMAL || type == Column.Type.FLOAT;
  }

  private static String plain(String number) {
    boolean isFinite = Character.isDigit(number.charAt(number.length() - 1));
    return isFinite ? new BigDecimal(number).stripTrailingZeros().toPlainString() : number;
  }

  private static Column.Type typeOf(String sqlType) {
    return switch (sqlType.replaceFirst("\\([0-9, ]*\\)$", "")) {
      case "TINYINT", "SMALLINT", "INTEGER", "BIGINT", "UTINYINT", "USMALLINT", "UINTEGER" ->
          Column.Type.INTEGER;
      case "UBIGINT", "HUGEINT", "UHUGEINT", "BIGNUM", "DECIMAL" -> Column.Type.DECIMAL;
      case "FLOAT", "DOUBLE" -> Column.Type.FLOAT;
      case "BOOLEAN" -> Column.Type.BOOLEAN;
      default -> Column.Type.TEXT;
    };
  }
}
