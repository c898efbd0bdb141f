package dev.tally.internal.words.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.Swar;
import dev.tally.internal.pieces.Cut;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * Finds a pattern's matches in each line. A very long line is matched through a moving window, in
 * which the pattern can see {@code reach} bytes to either side of a match's start; one that wants
 * to read further on is refused.
 */
final class PatternScanner implements ChunkScanner {
  static final int REACH = 1 << 20;

  private static final int BLOCK = 1 << 16;

  private final LineMatcher matcher;
  private final int reach;
  private final ByteWriter matches = new ByteWriter();
  private final ByteWriter line = new ByteWriter();
  private final byte[] block = new byte[BLOCK];

  /** How much of the line's start has been searched, and is there only to be looked back at. */
  private int searched;

  private boolean blank = true;

  PatternScanner(Pattern pattern, int reach) {
    this.matcher = new LineMatcher(pattern);
    this.reach = reach;
  }

  @Override
  public Cut cut() {
    return Cut.LINE;
  }

  @Override
  public void scan(InputStream text, ChunkSink sink) throws IOException {
    long passed = 0;
    boolean afterCarriageReturn = false;
    for (int size = text.read(block); size >= 0 && !sink.hasEnough(); size = text.read(block)) {
      for (int at = 0; at < size; at++) {
        int end = Swar.lineEnd(block, at, size);
        append(at, end, passed + end, sink);
        afterCarriageReturn &= at == end;
        if (end < size) {
          if (!(afterCarriageReturn && block[end] == '\n')) {
            endLine(passed + end, sink);
          }
          afterCarriageReturn = block[end] == '\r';
        }
        at = end;
      }
      passed += size;
    }
    if (line.size() > 0) {
      endLine(passed, sink);
    }
  }

  private void append(int from, int to, long index, ChunkSink sink) throws IOException {
    for (int at = from; blank && at < to; at++) {
      blank = Swar.isSpace(block[at]);
    }
    // A window ends at the same place in its line however the bytes arrive, and so do its limits.
    for (int at = from; at < to; ) {
      int end = Math.min(to, at + 4 * reach + 1 - line.size());
      line.put(block, at, end);
      at = end;
      if (line.size() > 4 * reach) {
        moveWindow(index, sink);
      }
    }
  }

  private void moveWindow(long index, ChunkSink sink) throws IOException {
    int end = characterStart(line.size() - 1);
    searched = search(characterStart(end - reach), end, index, sink);
    int dropped = characterStart(searched - reach);
    byte[] kept = Arrays.copyOfRange(line.array(), dropped, line.size());
    line.clear().put(kept);
    searched -= dropped;
  }

  private void endLine(long index, ChunkSink sink) throws IOException {
    if (line.size() > 0) {
      search(line.size(), line.size(), index, sink);
    }
    if (blank) {
      sink.blankLine();
    }
    line.clear();
    searched = 0;
    blank = true;
  }

  /** Delivers the matches that start before {@code cut}, and returns where to search on. */
  private int search(int cut, int end, long index, ChunkSink sink) throws IOException {
    String text = decode(end);
    int cutChar = cut == end ? text.length() : decode(cut).length();
    int count = matcher.find(text, searched == 0 ? 0 : decode(searched).length(), cutChar, index);
    int[] bounds = matcher.bounds();
    int lastEnd = count == 0 ? 0 : bounds[count - 1];
    // In ASCII, a place in the text is that place in the bytes.
    sink.chunks(
        text.length() == end ? line.array() : encode(text, bounds, count), bounds, 0, count);
    return lastEnd <= cutChar ? cut : cut + text.substring(cutChar, lastEnd).getBytes(UTF_8).length;
  }

  /** Returns the matches as UTF-8, and changes their bounds to suit. */
  private byte[] encode(String text, int[] bounds, int count) {
    matches.clear();
    for (int at = 0; at < count; at += 2) {
      String match = text.substring(bounds[at], bounds[at + 1]);
      bounds[at] = matches.size();
      bounds[at + 1] = matches.put(match).size();
    }
    return matches.array();
  }

  private String decode(int end) {
    return new String(line.array(), 0, end, UTF_8);
  }

  private int characterStart(int near) {
    int at = near;
    while ((line.array()[at] & 0xC0) == 0x80) {
      at--;
    }
    return at;
  }
}
