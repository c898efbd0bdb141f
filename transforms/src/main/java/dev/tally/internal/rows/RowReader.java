package dev.tally.internal.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.Swar;
import dev.tally.internal.text.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The grammar of a table row, applied one row at a time.
 *
 * <p>Quoting is RFC 4180, with spaces allowed around a cell and a quote inside an unquoted cell
 * read as text. A quoted cell that is malformed ends its row with the line on which it opened.
 * Between tabs a quote never spans lines, and a malformed one is text.
 */
public final class RowReader {
  /** The most bytes that a row may have. */
  public static final int ROW_LIMIT = 64 << 20;

  /** The separators that are tried where none is named. */
  public static final String USUAL_SEPARATORS = ",;\t|";

  /** Room before and behind the text, so that fast loops may load whole words. */
  static final int PADDING = 128;

  private static final int MOST_CELLS = 1 << 20;
  private static final int NEEDS_MORE = -1;

  /** What can be wrong with a row, whatever the table's width. */
  public enum Flaw {
    NONE,
    UNCLOSED_QUOTE,
    TEXT_AFTER_QUOTE,
    TOO_LONG
  }

  final byte separator;
  byte[] bytes;
  int position = PADDING;
  int limit = PADDING;
  int rowStart;

  /** Where the cell that was read last starts; after a flaw, the malformed one. */
  int cellStart;

  /** Each cell's start and end. */
  int[] bounds = new int[32];

  private final InputStream in;
  private final BitSet escapedCells = new BitSet();
  private long dropped = -PADDING;
  private boolean ended;
  private int cells;
  private boolean filled;
  private Flaw flaw = Flaw.NONE;

  /** Reads in small steps, for a look at a few rows. */
  public RowReader(InputStream in, byte separator) {
    this(in, separator, new byte[1 << 12]);
  }

  RowReader(InputStream in, byte separator, byte[] buffer) {
    this.in = in;
    this.separator = separator;
    this.bytes = buffer;
  }

  /** Moves to the next row, blank or not, and returns whether there is one. */
  public boolean next() throws IOException {
    boolean afterReturn = bytes[position - 1] == '\r';
    while (!parse()) {
      if (!fill()) {
        return false;
      }
    }
    return !afterReturn || bytes[rowStart] != '\n' || next();
  }

  /** After a blank line, passes the empty lines that are at hand, far faster than one by one. */
  public void skipEmptyLines() {
    if (cells == 1 && isBlank()) {
      int at = position;
      while (isLineEnd(bytes[at])) {
        at++;
      }
      position = at;
    }
  }

  /** Returns the index in the stream at which the row starts. */
  public long start() {
    return indexOf(rowStart);
  }

  /** Returns the index in the stream at which the next row starts. */
  public long end() {
    return indexOf(position);
  }

  public Flaw flaw() {
    return flaw;
  }

  /** Returns the number of cells; after a flaw, of those before the malformed one. */
  public int cellCount() {
    return cells;
  }

  public boolean isBlank() {
    return !filled && flaw == Flaw.NONE;
  }

  /** Returns the row's cells as text. */
  public List<String> cells() {
    unescape();
    List<String> texts = new ArrayList<>();
    for (int at = 0; at < 2 * Math.min(cells, MOST_CELLS); at += 2) {
      texts.add(new String(bytes, bounds[at], bounds[at + 1] - bounds[at], UTF_8));
    }
    return texts;
  }

  long indexOf(int inBuffer) {
    return dropped + inBuffer;
  }

  /** Drops what has been parsed and reads on. Returns false if the stream had already ended. */
  boolean fill() throws IOException {
    if (ended) {
      return false;
    }
    int kept = limit - position;
    byte[] target = kept + 2 * PADDING > bytes.length / 2 ? new byte[2 * bytes.length] : bytes;
    System.arraycopy(bytes, position, target, PADDING, kept);
    bytes = target;
    dropped += position - PADDING;
    position = PADDING;
    limit = PADDING + kept;
    // Doubling what is held keeps a long row from being parsed many times over.
    while (!ended && limit - PADDING <= 2 * kept) {
      int count = in.read(bytes, limit, bytes.length - PADDING - limit);
      ended = count < 0;
      limit += Math.max(0, count);
    }
    bytes[limit] = 0;
    return true;
  }

  /** Takes the next row if the buffer holds all of it. */
  boolean parse() {
    return position < limit && parseFrom(position, true);
  }

  /** Reads a row between tabs again with its quotes as text. */
  void parseAgainUnquoted() {
    parseFrom(rowStart, false);
  }

  /** Turns the row's doubled quotes into single ones, in place. */
  void unescape() {
    for (int cell = escapedCells.nextSetBit(0); cell >= 0; cell = escapedCells.nextSetBit(cell)) {
      int to = bounds[2 * cell];
      for (int from = to; from < bounds[2 * cell + 1]; from += bytes[from] == '"' ? 2 : 1) {
        bytes[to++] = bytes[from];
      }
      bounds[2 * cell + 1] = to;
      escapedCells.clear(cell);
    }
  }

  private boolean parseFrom(int start, boolean quoting) {
    rowStart = start;
    cells = 0;
    filled = false;
    flaw = Flaw.NONE;
    escapedCells.clear();
    // Text that is only peeked at still has its byte order marks.
    int end = Utf8.marksEnd(bytes, start, limit) - 1;
    do {
      cellStart = skipSpaces(end + 1);
      end = quoting && bytes[cellStart] == '"' ? quotedCell() : plainCell();
      if (end - start > ROW_LIMIT) {
        flaw = Flaw.TOO_LONG;
        position = start + ROW_LIMIT;
        return true;
      }
      if (end == NEEDS_MORE || (end == limit && !ended)) {
        return false;
      }
    } while (bytes[end] == separator);
    position = Math.min(end + 1, limit);
    return true;
  }

  private int plainCell() {
    int end = find(cellStart, limit, separator, true);
    int to = end;
    while (to > cellStart && isSpace(bytes[to - 1])) {
      to--;
    }
    addCell(cellStart, to);
    return end;
  }

  private int quotedCell() {
    boolean tabs = separator == '\t';
    int stop = Math.min(limit, cellStart + ROW_LIMIT);
    int firstQuote = find(cellStart + 1, stop, '"', tabs);
    int close = firstQuote;
    while (close < stop && bytes[close] == '"' && bytes[close + 1] == '"') {
      close = find(close + 2, stop, '"', tabs);
    }
    if (close == limit && !ended) {
      return NEEDS_MORE;
    }
    if (close < stop && bytes[close] == '"') {
      int end = skipSpaces(close + 1);
      if (end == limit || bytes[end] == separator || isLineEnd(bytes[end])) {
        escapedCells.set(cells, close > firstQuote && cells < MOST_CELLS);
        addCell(cellStart + 1, close);
        return end;
      }
    }
    if (tabs) {
      return plainCell();
    }
    int lineEnd = Swar.lineEnd(bytes, cellStart, limit);
    flaw = close < lineEnd ? Flaw.TEXT_AFTER_QUOTE : Flaw.UNCLOSED_QUOTE;
    return lineEnd;
  }

  private void addCell(int from, int to) {
    filled |= to > from;
    if (cells < MOST_CELLS) {
      if (2 * cells == bounds.length) {
        bounds = Arrays.copyOf(bounds, 4 * cells);
      }
      bounds[2 * cells] = from;
      bounds[2 * cells + 1] = to;
    }
    cells++;
  }

  private int find(int from, int stop, int wanted, boolean orLineEnd) {
    for (int at = from; at < stop; at += Long.BYTES) {
      long word = Swar.load(bytes, at);
      long found = Swar.equalTo(word, wanted);
      if (orLineEnd) {
        found |= Swar.equalTo(word, '\n') | Swar.equalTo(word, '\r');
      }
      if (found != 0) {
        return Math.min(stop, at + Swar.first(found));
      }
    }
    return stop;
  }

  private int skipSpaces(int from) {
    int at = from;
    while (isSpace(bytes[at])) {
      at++;
    }
    return at;
  }

  private boolean isSpace(byte value) {
    return (value == ' ' || value == '\t') && value != separator;
  }

  static boolean isLineEnd(int value) {
    return value == '\n' || value == '\r';
  }
}
