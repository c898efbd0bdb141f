package dev.tally.internal.tables.maxmin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.input.Totals;
import dev.tally.internal.tables.records.Findings;
import dev.tally.internal.tables.stats.Lane;
import dev.tally.internal.tables.stats.Summary;
import dev.tally.tables.stats.Statistic;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.apache.commons.lang3.SerializationUtils;
import org.jspecify.annotations.Nullable;

/** What one piece of input has for one shard of keys. It is never changed. */
public final class Bag {
  /**
   * What a bag says besides its keys and numbers.
   *
   * @param evidence one for each {@link Strand} in a piece's last bag, and none before it
   */
  record Notes(Plan plan, List<Evidence> evidence, Findings findings, Totals receipt)
      implements Serializable {
    byte[] serialized() {
      return SerializationUtils.serialize(this);
    }
  }

  final byte[] packed;

  /** Runners copy a bag several times, and bytes are far quicker to copy than objects. */
  final byte[] serializedNotes;

  Bag(byte[] packed, byte[] serializedNotes) {
    this.packed = packed;
    this.serializedNotes = serializedNotes;
  }

  Notes notes() {
    return SerializationUtils.deserialize(serializedNotes);
  }

  /** Describes the first keys of some bags, each with the range that every bag has for it. */
  public static List<String> describe(Iterable<Bag> bags, int count) {
    TreeMap<String, List<String>> ranges = new TreeMap<>();
    for (Bag bag : bags) {
      Accumulators content = new Accumulators(false);
      content.merge(bag.packed);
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

  /** Bags are compared by their keys and numbers only. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bag that && Arrays.equals(packed, that.packed);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(packed);
  }
}
