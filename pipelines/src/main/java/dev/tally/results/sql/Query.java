package dev.tally.results.sql;

import dev.tally.input.BadInputException;
import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Rows;
import dev.tally.results.TempFolder;
import dev.tally.results.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;

/** A query over a job's rows, which an embedded DuckDB offers as the table {@code result}. */
public final class Query implements AutoCloseable {
  /** The driver wraps some of DuckDB's messages in a second one that says nothing. */
  private static final Pattern WRAPPER =
      Pattern.compile("(?s)^.*unsuccessful or closed pending query result\\s*Error: ");

  private static final Pattern UNKNOWN_NAME = Pattern.compile("not found|does not (exist|have)");

  private static final Pattern ADVISES_STATEMENT =
      Pattern.compile("INSTALL \\w|Possible solutions|Use SET ");

  /** The size of DuckDB's native library, with some to spare. */
  private static final int LIBRARY_MEGABYTES = 80;

  private final DuckDBConnection database;
  private final QueryText text;
  private final int soleKey;

  private Query(DuckDBConnection database, QueryText text, int soleKey) {
    this.database = database;
    this.text = text;
    this.soleKey = soleKey;
  }

  /**
   * Starts DuckDB, and throws {@link UsageException} unless the text is one query.
   *
   * @param soleKey the column that also answers to "key", from 0; or -1
   * @param spillFolder where DuckDB puts what outgrows memory
   */
  public static Query of(String sql, int soleKey, Path spillFolder) throws IOException {
    TempFolder.requireRoom(LIBRARY_MEGABYTES);
    Properties settings = new Properties();
    // With more threads, GROUP BY, ties and sums of floats come out differently from run to run.
    settings.setProperty("threads", "1");
    settings.setProperty("temp_directory", spillFolder.toString());
    settings.setProperty("autoinstall_known_extensions", "false");
    try {
      DuckDBConnection database =
          (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
      try (Statement statement = database.createStatement()) {
        // Both would follow the host.
        statement.execute("SET TimeZone = 'UTC'; SET Calendar = 'gregorian'");
        return new Query(database, QueryText.of(sql, database), soleKey);
      } catch (SQLException | UsageException e) {
        database.close();
        throw e;
      }
    } catch (SQLException | LinkageError e) {
      throw new IOException("--sql: DuckDB did not start: " + messageOf(e), e);
    }
  }

  /**
   * Checks the query against a result with these columns, and runs nothing.
   *
   * @return the answer's columns, unless the rows decide them
   * @throws UsageException with DuckDB's message, if the query is wrong
   */
  public Optional<List<Column>> check(List<Column> columns) {
    if (text.isPivot()) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new KeyAlias(database, emptyTable(columns))
              .resolve(text.sql(), this::describe)
              .columns());
    } catch (SQLException e) {
      throw wrong(e, columns);
    }
  }

  /** Whether what {@link #check} refused might pass if the same columns had other types. */
  public static boolean blamesTypes(UsageException refusal) {
    String cause = messageOf(refusal).lines().findFirst().orElse("");
    return cause.startsWith("--sql: Binder Error") && !UNKNOWN_NAME.matcher(cause).find();
  }

  /** Runs the query to its end, so that it cannot fail once the first row has been written. */
  public Rows answer(Rows rows) throws IOException {
    try {
      ResultTable table = emptyTable(rows.columns());
      table.load(rows);
      return new KeyAlias(database, table).resolve(text.sql(), this::answerTo);
    } catch (SQLException e) {
      throw isUnbound(e) ? wrong(e, rows.columns()) : failed(e);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      database.close();
    } catch (SQLException e) {
      throw new IOException("--sql: " + messageOf(e), e);
    }
  }

  static BadInputException failed(SQLException e) {
    return new BadInputException(explained(e), e);
  }

  /** Whether the query does not fit the table, as opposed to failing on its rows. */
  static boolean isUnbound(SQLException e) {
    return messageOf(e).matches("(?s)(Binder|Catalog) Error.*");
  }

  private static UsageException wrong(SQLException e, List<Column> columns) {
    String names =
        Column.distinctNames(columns).stream()
            .map(name -> name.matches("[A-Za-z_]\\w*") ? name : ResultTable.quoted(name))
            .collect(Collectors.joining(", "));
    return new UsageException(
        explained(e) + "\nThe table is called result. Its columns: " + names + ".");
  }

  /** DuckDB's advice to change a setting or install something cannot be followed in one query. */
  private static String explained(SQLException e) {
    String message = "--sql: " + messageOf(e);
    return ADVISES_STATEMENT.matcher(message).find()
        ? message.lines().findFirst().orElse("")
            + "\nTally changes no settings and installs nothing. Write the result with"
            + " --output=FILE.json, and query that file in DuckDB itself."
        : message;
  }

  private ResultTable emptyTable(List<Column> columns) throws SQLException {
    ResultTable table = new ResultTable(database, columns, soleKey);
    table.create();
    return table;
  }

  private Answer.Heading describe(String sql) throws SQLException {
    try (PreparedStatement statement = database.prepareStatement(sql)) {
      return Answer.Heading.of(statement.getMetaData());
    }
  }

  private Answer answerTo(String sql) throws SQLException {
    ResultSet pivoted = text.isPivot() ? run(sql) : null;
    Answer.Heading heading =
        pivoted == null ? describe(sql) : Answer.Heading.of(pivoted.getMetaData());
    if (Times.areAmong(heading.sqlTypes())) {
      return new Answer(run(Times.asText(sql, heading.sqlTypes())), heading);
    }
    return new Answer(pivoted == null ? run(sql) : pivoted, heading);
  }

  private ResultSet run(String sql) throws SQLException {
    Statement statement = database.createStatement(); // Closed with the database.
    return statement.executeQuery(sql);
  }

  static String messageOf(Throwable failure) {
    String text = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    return WRAPPER.matcher(text).replaceFirst("").strip().replace("\n\n", "\n");
  }
}
