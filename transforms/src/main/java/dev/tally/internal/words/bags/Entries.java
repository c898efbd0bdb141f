package dev.tally.internal.words.bags;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.ByteReader;

/** A cursor over a {@link Section}. It starts before the first entry. */
public final class Entries {
  private final ByteReader in;
  private int entryStart;
  private int start;
  private int end;
  private long count;
  private long files;
  private long rank;

  Entries(ByteReader in) {
    this.in = in;
  }

  /** Moves to the next entry, and returns whether there is one. */
  public boolean next() {
    if (!in.hasMore()) {
      return false;
    }
    entryStart = in.position();
    long head = in.varLong();
    start = in.skip((int) (head >>> 1));
    end = in.position();
    count = in.varLong();
    boolean scored = (head & 1) != 0;
    files = scored ? in.varLong() : 0;
    rank = scored ? in.varLong() : 0;
    return true;
  }

  int packedStart() {
    return entryStart;
  }

  int packedEnd() {
    return in.position();
  }

  public String word() {
    return new String(bytes(), start, end - start, UTF_8);
  }

  /** Returns the section's own array, not to be changed, which holds the word as UTF-8. */
  public byte[] bytes() {
    return in.array();
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public long count() {
    return count;
  }

  /** Returns how many documents hold the word, or 0 where that was not counted. */
  public long files() {
    return files;
  }

  /** Returns the word's rank from 1, or 0 where it was not ranked. */
  public long rank() {
    return rank;
  }
}
