package dev.tally.results.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lets a query call a single key column "key". The table never has that column twice, for it would
 * take part in {@code *} and in a pivot's groups.
 */
record KeyAlias(Connection database, ResultTable table) {
  private static final Pattern MENTION =
      Pattern.compile("(?i)^(Binder|Catalog) Error: .*\\bkey\\b");
  private static final Pattern LOCATION = Pattern.compile("\"location\":\"\\[(\\d+),(\\d+)]\"");
  private static final Pattern REFERENCE = Pattern.compile("(?i)(.+\\.)?(key|\"key\")");
  private static final Pattern BEFORE_ITEM = Pattern.compile("(?i)(SELECT|DISTINCT|,)\\s*\\z");

  /** Binds a query, and may run it. */
  @FunctionalInterface
  interface Attempt<T> {
    T with(String sql) throws SQLException;
  }

  /** Tries the column's own name, then "key" in its place, and then both in one query. */
  <T> T resolve(String sql, Attempt<T> attempt) throws SQLException {
    table.publish(ResultTable.KeyName.OWN);
    try {
      return attempt.with(sql);
    } catch (SQLException e) {
      if (table.aliasedKey().isEmpty() || !isAboutKey(e)) {
        throw e;
      }
    }
    table.publish(ResultTable.KeyName.KEY);
    try {
      return attempt.with(sql);
    } catch (SQLException e) {
      if (!Query.isUnbound(e)) {
        throw e;
      }
    }
    table.publish(ResultTable.KeyName.OWN);
    return respelling(sql, attempt);
  }

  /** Writes the column's own name at each place where DuckDB misses "key". */
  private <T> T respelling(String sql, Attempt<T> attempt) throws SQLException {
    try {
      return attempt.with(sql);
    } catch (SQLException e) {
      Optional<String> mended =
          isAboutKey(e) ? respelled(sql, errorAsJson(sql, attempt)) : Optional.empty();
      return respelling(mended.orElseThrow(() -> e), attempt);
    }
  }

  private Optional<String> respelled(String sql, String error) throws SQLException {
    Matcher location = LOCATION.matcher(error);
    if (!location.find()) {
      return Optional.empty();
    }
    byte[] bytes = sql.getBytes(UTF_8);
    int start = Math.min(bytes.length, Integer.parseInt(location.group(1)));
    int end = Math.min(bytes.length, start + Integer.parseInt(location.group(2)));
    Matcher reference = REFERENCE.matcher(new String(bytes, start, end - start, UTF_8));
    if (!reference.matches()) {
      return Optional.empty();
    }
    String before = new String(bytes, 0, start, UTF_8);
    String after = new String(bytes, end, bytes.length - end, UTF_8);
    String qualifier = reference.group().substring(0, reference.start(2));
    String head = before + qualifier + table.aliasedKey().orElseThrow();
    // A column of the answer keeps the name that it was asked for by.
    String labelled = head + " AS key" + after;
    boolean isItem = BEFORE_ITEM.matcher(before).find() && QueryText.parses(labelled, database);
    return Optional.of(isItem ? labelled : head + after);
  }

  /** Only in this form does an error say where it is. */
  private String errorAsJson(String sql, Attempt<?> attempt) throws SQLException {
    table.execute("SET errors_as_json = true");
    try {
      attempt.with(sql);
      return "";
    } catch (SQLException e) {
      return Query.messageOf(e);
    } finally {
      table.execute("SET errors_as_json = false");
    }
  }

  private static boolean isAboutKey(SQLException e) {
    return MENTION.matcher(Query.messageOf(e)).find();
  }
}
