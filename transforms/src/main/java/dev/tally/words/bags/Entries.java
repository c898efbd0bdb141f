package dev.tally.words.bags;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.bytes.ByteReader;
import dev.tally.bytes.ByteWriter;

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
    start = in.skipSized();
    end = in.position();
    count = in.varLong();
    files = in.varLong();
    rank = in.varLong();
    return true;
  }

  /** Appends the entry as it is packed. */
  void copyTo(ByteWriter out) {
    out.put(in.array(), entryStart, in.position());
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
