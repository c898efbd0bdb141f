package dev.tally.results.targets;

import dev.tally.internal.files.Listing;
import java.io.IOException;
import java.util.List;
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

  /**
   * Refuses a folder that is in use and may not be overwritten, or one with other entries that
   * readers would take for part of the result.
   */
  static void check(Request request, List<String> old, List<String> others, boolean isTable)
      throws IOException {
    for (String name : others) {
      if (wouldBeRead(name, isTable)) {
        throw request.refusal(
            "holds "
                + name
                + ", which is not a result but would be read as one."
                + "\nMove it away, or choose another folder.");
      }
    }
    // Last, so that the advice to overwrite is given only where it works.
    if (!old.isEmpty() || !others.stream().allMatch(Listing::isHidden)) {
      request.checkMayReplace();
    }
  }

  /** Tells whether renaming one part over another is the whole replacement. */
  static boolean isOneStep(List<String> old, List<String> fresh) {
    return fresh.size() == 1 && old.size() == 2 && old.containsAll(List.of(SUCCESS, fresh.get(0)));
  }

  /** Replaces a result file by file, so that {@code _SUCCESS} never marks a mixture. */
  static void replace(List<String> old, List<String> fresh, Step remove, Step moveIn)
      throws IOException {
    if (!isOneStep(old, fresh)) {
      if (old.contains(SUCCESS)) {
        remove.take(SUCCESS);
      }
      for (String name : old) {
        if (!name.equals(SUCCESS)) {
          remove.take(name);
        }
      }
    }
    for (String name : fresh) {
      moveIn.take(name);
    }
    moveIn.take(SUCCESS);
  }

  /** Something done to one file of a folder. */
  @FunctionalInterface
  interface Step {
    void take(String name) throws IOException;
  }
}
