package dev.tally.internal.words.bags;

import dev.tally.input.Document;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import java.io.DataInput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * Packed words and counts of one document, or of the whole input. It is immutable.
 *
 * <p>An entry is twice its word's length, the word and its count. Where one was added to that first
 * number, its files and its rank follow.
 */
public final class Section {
  /** The document of words that are counted over the whole input. */
  public static final Document WHOLE_INPUT = new Document(0, 0, "");

  private final Document document;
  private final long words;
  private final long hidden;
  private final byte[] packed;

  private Section(Document document, long words, long hidden, byte[] packed) {
    this.document = document;
    this.words = words;
    this.hidden = hidden;
    this.packed = packed;
  }

  public Document document() {
    return document;
  }

  /**
   * Returns the number that the entries' shares are of: the sum of their counts before any were
   * dropped as rare, or once they are scored, that sum over all shards.
   */
  public long words() {
    return words;
  }

  /** Returns the sum of the counts that were dropped from this section as rare. */
  public long hidden() {
    return hidden;
  }

  public boolean isEmpty() {
    return packed.length == 0;
  }

  public int packedBytes() {
    return packed.length;
  }

  public Entries entries() {
    return new Entries(new ByteReader(packed));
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
    return new Section(document, words + counts, hidden + counts, packed);
  }

  private Section select(Predicate<Entries> kept, boolean othersCount) {
    Builder result = new Builder(packed.length).hide(hidden);
    for (Entries entry = entries(); entry.next(); ) {
      if (kept.test(entry)) {
        result.add(entry);
      } else if (othersCount) {
        result.hide(entry.count());
      }
    }
    return result.build(document, words);
  }

  /** Writes all but the entries, which {@link #writeEntries} then need not copy. */
  public void writeHead(ByteWriter out) {
    document.writeTo(out);
    out.putVarLong(words).putVarLong(hidden).putVarLong(packed.length);
  }

  public void writeEntries(OutputStream out) throws IOException {
    out.write(packed);
  }

  public static Section read(ByteReader head, DataInput entries) throws IOException {
    Section section =
        new Section(
            Document.readFrom(head), head.varLong(), head.varLong(), new byte[head.varInt()]);
    entries.readFully(section.packed);
    return section;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Section that
        && document.equals(that.document)
        && words == that.words
        && hidden == that.hidden
        && Arrays.equals(packed, that.packed);
  }

  @Override
  public int hashCode() {
    return 31 * document.hashCode() + Arrays.hashCode(packed);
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

    public Section build(Document document) {
      return build(document, words);
    }

    public Section build(Document document, long allWords) {
      Section section = new Section(document, allWords, hidden, packed.toByteArray());
      packed.clear();
      words = 0;
      hidden = 0;
      return section;
    }
  }
}
