package dev.tally.internal.text;

import dev.tally.internal.bytes.Swar;
import java.io.IOException;
import java.io.InputStream;

/** Finds the places where a text may be cut. */
public final class Boundaries {
  private static final int BUFFER_SIZE = 8192;

  private Boundaries() {}

  /**
   * Returns how many bytes stand before the first boundary, or -1 if no byte follows one.
   *
   * @param atSpaces whether any white space makes a boundary, rather than only a line end
   * @param atNul whether NUL does: where it is an error, a file of zeros need not be searched
   */
  public static long first(InputStream in, boolean atSpaces, boolean atNul) throws IOException {
    byte[] buffer = new byte[BUFFER_SIZE];
    long passed = 0;
    byte previous = -1;
    for (int size; (size = in.read(buffer)) >= 0; passed += size) {
      for (int at = 0; at < size; at++) {
        if (separates(previous, buffer[at], atSpaces) || (atNul && previous == 0)) {
          return passed + at;
        }
        previous = buffer[at];
      }
    }
    return -1;
  }

  private static boolean separates(byte before, byte after, boolean atSpaces) {
    if (before == '\r') {
      // NUL or a byte over 127 may be passed over as invalid, and leave a CRLF.
      return after > 0 && after != '\n';
    }
    // A byte order mark that starts a piece is taken to start a line.
    return before == '\n' || (atSpaces && Swar.isSpace(before) && after != (byte) 0xEF);
  }
}
