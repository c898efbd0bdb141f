package dev.tally.internal.words.bags;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.KeyTable;
import dev.tally.internal.keyed.Group;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Adds up each group's words, and finds how many of the groups hold each word. */
final class GroupSums {
  private static final long ONE_FILE = 1L << 32;

  /** A word's value is its number of groups, and below that its latest row plus one. */
  private final KeyTable words = new KeyTable();

  private final EntryBatch batch = new EntryBatch();
  private final int[] found = new int[EntryBatch.MOST];
  private final List<Rows> groups = new ArrayList<>();

  // There is a row for each word of each group.
  private int[] places = new int[64];
  private long[] counts = new long[64];
  private int rows;
  private int firstRow;

  private record Rows(Group group, int from, int to) {}

  /** Takes all parts of a group. */
  void add(Group group, List<Section> parts) {
    firstRow = rows;
    for (Section part : parts) {
      for (Entries entries = part.entries(); batch.fill(entries); ) {
        batch.find(words, found);
        for (int entry = 0; entry < batch.size; entry++) {
          count(found[entry], batch.counts[entry]);
        }
      }
    }
    groups.add(new Rows(group, firstRow, rows));
  }

  int distinctWords() {
    return words.size();
  }

  /** Returns a section for each group. */
  List<Section> apart() {
    Section.Builder builder = new Section.Builder();
    List<Section> sections = new ArrayList<>();
    for (Rows group : groups) {
      pack(group, builder);
      sections.add(builder.build(group.group()));
    }
    return sections;
  }

  /**
   * Returns the words of all groups, and of a section that belongs to none, in one section. This
   * uses up the rows.
   */
  Section pooledWith(Section others) {
    add(others.group(), List.of(others));
    for (int row = firstRow; row < rows; row++) {
      words.addToValue(places[row], -ONE_FILE);
    }
    int kept = 0;
    for (int row = 0; row < rows; row++) {
      int latest = (int) words.value(places[row]) - 1;
      if (row < latest) {
        counts[latest] += counts[row];
      } else {
        places[kept] = places[row];
        counts[kept++] = counts[row];
      }
    }
    Section.Builder builder = new Section.Builder();
    pack(new Rows(others.group(), 0, kept), builder);
    return builder.build(others.group());
  }

  private void pack(Rows some, Section.Builder builder) {
    ByteWriter word = new ByteWriter();
    for (int row = some.from(); row < some.to(); row++) {
      words.spell(places[row], word.clear());
      builder.add(word.array(), 0, word.size(), counts[row], words.value(places[row]) >>> 32, 0);
    }
  }

  private void count(int place, long count) {
    long value = words.value(place);
    int latest = (int) value - 1;
    if (latest >= firstRow) {
      counts[latest] += count;
      return;
    }
    if (rows == places.length) {
      places = Arrays.copyOf(places, 2 * rows);
      counts = Arrays.copyOf(counts, 2 * rows);
    }
    places[rows] = place;
    counts[rows++] = count;
    words.setValue(place, (value & -ONE_FILE) + ONE_FILE + rows);
  }
}
