package dev.tally.internal.words.bags;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.Swar;
import dev.tally.internal.keyed.Group;
import dev.tally.internal.keyed.Packed;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Packed words and counts of one group. It is immutable.
 *
 * <p>An entry is twice its word's length, the word and its count. Where one was added to that first
 * number, its files and its rank follow. The section ends with its {@link #words} and its {@link
 * #hidden}.
 */
public record Section(Packed packed) {
  private static final int TRAILER = 2 * Long.BYTES;

  /** Groups sections, in the order of their groups. */
  public static SortedMap<Group, List<Section>> byGroup(List<Section> sections) {
    SortedMap<Group, List<Section>> groups = new TreeMap<>();
    for (Section section : sections) {
      groups.computeIfAbsent(section.group(), ignored -> new ArrayList<>()).add(section);
    }
    return groups;
  }

  public Group group() {
    return packed.group();
  }

  /**
   * Returns the number that the entries' shares are of: the sum of their counts before any were
   * dropped as rare, or once they are scored, that sum over all shards.
   */
  public long words() {
    return Swar.load(packed.bytes(), packedBytes());
  }

  /** Returns the sum of the counts that were dropped from this section as rare. */
  public long hidden() {
    return Swar.load(packed.bytes(), packedBytes() + Long.BYTES);
  }

  public boolean isEmpty() {
    return packedBytes() == 0;
  }

  public int packedBytes() {
    return packed.bytes().length - TRAILER;
  }

  public Entries entries() {
    return new Entries(new ByteReader(packed.bytes(), 0, packedBytes()));
  }

  /** Returns the entries that pass, as shares of the same number of words. */
  public Section keep(Predicate<Entries> kept) {
    return select(kept, false);
  }

  /** Returns the entries that are not rarer than this. The others still count towards shares. */
  public Section hideBelow(long minCount) {
    return select(entry -> entry.count() >= minCount, true);
  }

  /** Returns this section with more counts that have no entry. */
  Section plusHidden(long counts) {
    return counts == 0 ? this : new Builder(packedBytes()).addAll(this).hide(counts).build(group());
  }

  private Section select(Predicate<Entries> kept, boolean othersCount) {
    Builder result = new Builder(packedBytes()).hide(hidden());
    for (Entries entry = entries(); entry.next(); ) {
      if (kept.test(entry)) {
        result.add(entry);
      } else if (othersCount) {
        result.hide(entry.count());
      }
    }
    return result.build(group(), words());
  }

  /** Packs entries. Building empties it, ready for the next section. */
  public static final class Builder {
    private final ByteWriter packed;
    private long words;
    private long hidden;

    public Builder() {
      this(0);
    }

    public Builder(int expectedBytes) {
      packed = new ByteWriter(expectedBytes + 64);
    }

    public void add(byte[] bytes, int from, int to, long count) {
      addCounted(bytes, from, to, count, false);
    }

    public void add(byte[] bytes, int from, int to, long count, long files, long rank) {
      addCounted(bytes, from, to, count, true);
      packed.putVarLong(files).putVarLong(rank);
    }

    private void addCounted(byte[] bytes, int from, int to, long count, boolean scored) {
      packed.putVarLong(2L * (to - from) + (scored ? 1 : 0)).put(bytes, from, to).putVarLong(count);
      words += count;
    }

    /** Takes counts that have no entry, but that shares are of. */
    public Builder hide(long counts) {
      words += counts;
      hidden += counts;
      return this;
    }

    public void add(Entries entry) {
      addPacked(entry.bytes(), entry.packedStart(), entry.packedEnd(), entry.count());
    }

    private Builder addAll(Section section) {
      addPacked(section.packed.bytes(), 0, section.packedBytes(), section.words());
      hidden += section.hidden();
      return this;
    }

    void addPacked(byte[] bytes, int from, int to, long count) {
      packed.put(bytes, from, to);
      words += count;
    }

    public boolean isEmpty() {
      return packed.size() == 0;
    }

    public int packedBytes() {
      return packed.size();
    }

    public Section build(Group group) {
      return build(group, words);
    }

    public Section build(Group group, long allWords) {
      Section section =
          new Section(new Packed(group, packed.putLong(allWords).putLong(hidden).toByteArray()));
      packed.clear();
      words = 0;
      hidden = 0;
      return section;
    }
  }
}
