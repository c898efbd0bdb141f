package dev.tally.results;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.Swar;

/** Which bytes of a cell are written with a backslash, so that a row keeps its line and columns. */
public enum Escapes {
  BREAKS(0, 0),
  TABS_AND_BREAKS('t', 0),
  /** Backslashes too, so the text can be read back exactly. */
  TSV('t', '\\'),
  /** Hive would read {@code \t} as the letter; it wants a backslash before the tab itself. */
  HIVE('\t', '\\');

  // What follows the backslash, or 0 for a byte that is left as it is.
  private final int forTab;
  private final int forBackslash;

  Escapes(int forTab, int forBackslash) {
    this.forTab = forTab;
    this.forBackslash = forBackslash;
  }

  public void append(byte[] bytes, int from, int to, ByteWriter out) {
    int copied = from;
    for (int at = nextSuspect(bytes, from, to); at < to; at = nextSuspect(bytes, at + 1, to)) {
      int letter = letterFor(bytes[at]);
      if (letter != 0) {
        out.put(bytes, copied, at).put('\\').put(letter);
        copied = at + 1;
      }
    }
    out.put(bytes, copied, to);
  }

  /**
   * Finds a backslash or a byte up to CR, eight bytes at a time; else returns at least {@code to}.
   */
  private static int nextSuspect(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      // Bytes past the end load as zero, so they end the search.
      long word = Swar.loadUpTo(bytes, at, to);
      long suspects = Swar.below(word, '\r' + 1) | Swar.equalTo(word, '\\');
      if (suspects != 0) {
        return at + Swar.first(suspects);
      }
    }
    return to;
  }

  private int letterFor(byte value) {
    return switch (value) {
      case '\n' -> 'n';
      case '\r' -> 'r';
      case '\t' -> forTab;
      case '\\' -> forBackslash;
      default -> 0;
    };
  }
}
