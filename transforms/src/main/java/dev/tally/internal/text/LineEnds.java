package dev.tally.internal.text;

import dev.tally.internal.bytes.Swar;

/** Counts the line ends in a text that arrives in parts, and can rewrite them as LF. */
public final class LineEnds {
  private long count;
  private boolean afterCr;

  public long count() {
    return count;
  }

  /** Counts the next part, turns its CRLF and CR into LF in place, and returns its new end. */
  public int normalize(byte[] bytes, int from, int to) {
    int at = from;
    if (!afterCr) {
      for (; at <= to - Long.BYTES; at += Long.BYTES) {
        long word = Swar.load(bytes, at);
        if (Swar.equalTo(word, '\r') != 0) {
          break;
        }
        count += Long.bitCount(Swar.equalTo(word, '\n'));
      }
    }
    int written = at;
    while (at < to) {
      int end = Swar.lineEnd(bytes, at, to);
      System.arraycopy(bytes, at, bytes, written, end - at);
      written += end - at;
      boolean endsCrLf = afterCr && end == at && bytes[end] == '\n';
      afterCr = end < to && bytes[end] == '\r';
      if (end < to && !endsCrLf) {
        bytes[written++] = '\n';
        count++;
      }
      at = end + 1;
    }
    return written;
  }
}
