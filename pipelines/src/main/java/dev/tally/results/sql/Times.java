package dev.tally.results.sql;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Spells times in ISO 8601, from DuckDB's text. The driver's goes through the host's time zone. */
final class Times {
  private static final Pattern MAY_BE_TIME = Pattern.compile("\\b(DATE|TIME|VARIANT)");
  private static final Pattern MAY_BE_TEXT = Pattern.compile("\\b(VARCHAR|ENUM|JSON|BLOB)\\b");
  private static final Pattern MOMENT = Pattern.compile("(-\\d\\d) (\\d\\d:[0-9:.]+)(\\+00)?");

  private Times() {}

  static boolean areAmong(List<String> sqlTypes) {
    return sqlTypes.stream().anyMatch(MAY_BE_TIME.asPredicate());
  }

  /** Returns a query like this one, whose times are text. */
  static String asText(String sql, List<String> sqlTypes) {
    StringJoiner selected = new StringJoiner(", ");
    for (int at = 0; at < sqlTypes.size(); at++) {
      selected.add(
          "#" + (at + 1) + (MAY_BE_TIME.matcher(sqlTypes.get(at)).find() ? "::VARCHAR" : ""));
    }
    return "SELECT " + selected + " FROM (" + sql + "\n)";
  }

  /** Whether a type holds timestamps, and no text that could pass for one. */
  static boolean needRespelling(String sqlType) {
    return sqlType.contains("TIMESTAMP") && !MAY_BE_TEXT.matcher(sqlType).find();
  }

  static String iso(String cell) {
    return MOMENT.matcher(cell).replaceAll(found -> found.group(3) == null ? "$1T$2" : "$1T$2Z");
  }
}
