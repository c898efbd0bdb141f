package dev.tally.results.targets;

import dev.tally.internal.files.Listing;
import java.util.regex.Pattern;

/** The names of a folder result's files. */
public final class Parts {
  public static final String SUCCESS = "_SUCCESS";
  public static final String HIVE_TABLE = "_table.hql";

  private static final String OURS = "_SUCCESS|_table\\.hql|part-([mr]-)?[0-9]{5,}([-.].*)?";

  /** Hadoop's and Spark's parts count too, and so do the checksums that they leave beside them. */
  private static final Pattern RESULT = Pattern.compile(OURS + "|\\.(" + OURS + ")\\.crc");

  private Parts() {}

  /** Returns a name that sorts in order among {@code count} parts. */
  public static String name(int index, int count) {
    String digits = Integer.toString(index);
    int width = Math.max(5, Integer.toString(count - 1).length());
    return "part-" + "0".repeat(width - digits.length()) + digits;
  }

  static boolean isResult(String name) {
    return RESULT.matcher(name).matches();
  }

  static boolean wouldBeRead(String name, boolean isTable) {
    return isResult(name) || name.startsWith("part-") || (isTable && !Listing.isHidden(name));
  }
}
