package dev.tally.internal.tables.maxmin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.keyed.Parcel;
import dev.tally.internal.tables.stats.Lane;
import dev.tally.internal.tables.stats.Summary;
import dev.tally.tables.stats.Statistic;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Shows what is in the parcels of a table. */
public final class KeyRanges {
  private KeyRanges() {}

  /** Describes the first keys of some parcels, each with the range that every parcel has for it. */
  public static List<String> describe(Iterable<Parcel> parcels, int count) {
    TreeMap<String, List<String>> ranges = new TreeMap<>();
    for (Parcel parcel : parcels) {
      Accumulators content = new Accumulators(false);
      content.merge(parcel.keys().parts());
      content
          .keys()
          .forEach((bytes, from, to, id) -> {
            String key = new String(bytes, from, to - from, UTF_8).replace("\0", ", ");
            if (ranges.size() < count || key.compareTo(ranges.lastKey()) <= 0) {
              String range = describe(content.lanes(), (int) id);
              ranges.computeIfAbsent(key, unseen -> new ArrayList<>()).add(range);
            }
            if (ranges.size() > count) {
              ranges.pollLastEntry();
            }
          });
    }
    List<String> lines = new ArrayList<>();
    ranges.forEach((key, parts) -> lines.add(key + "  " + String.join(" ", parts)));
    return lines;
  }

  private static String describe(List<Lane> lanes, int id) {
    List<String> ranges = new ArrayList<>();
    for (Lane lane : lanes) {
      Summary summary = lane.summary(id);
      if (summary != null) {
        ranges.add(summary.text(Statistic.MIN) + ".." + summary.text(Statistic.MAX));
      }
    }
    return ranges.toString();
  }
}
