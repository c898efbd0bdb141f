package dev.tally.results.sql;

import dev.tally.results.UsageException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.regex.Pattern;

/**
 * Text that DuckDB's parser has found to be one query. The driver cannot be asked, because to
 * prepare several statements it runs all but the last.
 *
 * @param isPivot whether values in the rows become columns, so that only running it can bind it
 */
record QueryText(String sql, boolean isPivot) {
  /** The statements that can hide in a query's WITH clause. */
  private static final Pattern WRITING =
      Pattern.compile("(?i)(?<!\\w)(COPY|INSERT|UPDATE|DELETE|MERGE|TRUNCATE)(?!\\w)");

  private record Parse(String errorType, String error, int statements) {
    boolean isWrongSyntax() {
      return !errorType.isEmpty() && !hasNoTree();
    }

    boolean hasNoTree() {
      return errorType.equals("not implemented");
    }
  }

  /** Runs nothing of the text, and throws {@link UsageException} unless it is one query. */
  static QueryText of(String text, Connection database) throws SQLException {
    Parse whole = parse(text, database);
    if (whole.isWrongSyntax()) {
      throw new UsageException(
          "--sql: " + whole.error() + "\nWrite a query, such as SELECT * FROM result");
    }
    // Only one query fits between brackets, and its closing semicolon must stay outside.
    for (int end = text.length(); end > 0; end = text.lastIndexOf(';', end - 1)) {
      String query = text.substring(0, end);
      Parse rest = parse(text.substring(end), database);
      Parse inside = parse("SELECT EXISTS (" + query + "\n)", database);
      if (rest.errorType().isEmpty() && rest.statements() == 0 && !inside.isWrongSyntax()) {
        if (writes(query, database)) {
          break;
        }
        return new QueryText(query, inside.hasNoTree());
      }
    }
    throw new UsageException(
        "--sql takes one query and nothing else, such as SELECT * FROM result\n"
            + "Name its steps with WITH, and save its answer with --output.");
  }

  static boolean parses(String text, Connection database) throws SQLException {
    return !parse(text, database).isWrongSyntax();
  }

  /**
   * Such a word may be a name, text or a comment; only as a keyword can no other stand in for it.
   */
  private static boolean writes(String query, Connection database) throws SQLException {
    return !parses(WRITING.matcher(query).replaceAll("$1_name"), database);
  }

  private static Parse parse(String text, Connection database) throws SQLException {
    String question =
        """
        SELECT coalesce(tree->>'error_type', ''), coalesce(tree->>'error_message', ''),
          json_array_length(tree, '$.statements')
        FROM (SELECT json_serialize_sql(?::VARCHAR) AS tree)
        """;
    try (PreparedStatement statement = database.prepareStatement(question)) {
      statement.setString(1, text);
      try (ResultSet answer = statement.executeQuery()) {
        answer.next();
        return new Parse(answer.getString(1), answer.getString(2), answer.getInt(3));
      }
    }
  }
}
