package dev.tally.internal.rows;

import static dev.tally.internal.rows.RowReader.ROW_LIMIT;

import dev.tally.internal.bytes.Swar;
import dev.tally.internal.rows.RowReader.Flaw;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;

/**
 * Finds where rows start in the middle of one document, with certainty and without reading what
 * comes before. The pieces on both sides of a cut ask the same question and get the same answer.
 *
 * <p>A line starts either a row or the next line of a quoted cell. The second needs a lone quote,
 * one that is not doubled, to close that cell within the row limit. Where there is one, the text is
 * read both ways until the two readings reach the start of a row together.
 */
public final class RowBoundaries {
  /** The boundary where no row starts any more. */
  public static final long END = Long.MAX_VALUE;

  private static final int LINE_STEP_BYTES = 1 << 10;
  private static final int QUOTE_STEP_BYTES = 1 << 16;

  /** Opens the document from an offset on. */
  @FunctionalInterface
  public interface Source {
    InputStream open(long from) throws IOException;
  }

  private enum Stop {
    NOTHING_YET,
    LONE_QUOTE,
    END_OF_TEXT
  }

  private final byte separator;

  // The last stretch known to hold no lone quote, so that small splits do not search it again.
  private long quietFrom = -1;
  private long quietTo = -1;
  private Stop stop = Stop.NOTHING_YET;
  private boolean quoteCanClose;
  private long meeting;

  public RowBoundaries(byte separator) {
    this.separator = separator;
  }

  /** Returns the start of a row at or after a positive offset. It never falls as offsets rise. */
  public long at(long offset, Source source) throws IOException {
    long line = offset == END ? END : lineStart(offset, source);
    if (line == END || separator == '\t') {
      return line;
    }
    if (line < quietFrom || line > quietTo) {
      quietFrom = line;
      quietTo = line;
      stop = Stop.NOTHING_YET;
    }
    if (stop == Stop.NOTHING_YET) {
      searchLoneQuote(line + ROW_LIMIT, source);
      quoteCanClose = stop == Stop.LONE_QUOTE && readBothWays(line, source);
    }
    return quoteCanClose && quietTo - line < ROW_LIMIT ? meeting : line;
  }

  private static long lineStart(long offset, Source source) throws IOException {
    byte[] block = new byte[LINE_STEP_BYTES];
    try (InputStream in = source.open(offset - 1)) {
      for (long start = offset; start - offset <= ROW_LIMIT; start += block.length) {
        int count = in.readNBytes(block, 0, block.length);
        int end = Swar.lineEnd(block, 0, count);
        if (end < count) {
          return start + end;
        }
        if (count < block.length) {
          return END;
        }
      }
    }
    // The piece in which this line starts refuses it as too long.
    return END;
  }

  /** Moves {@link #quietTo} on to a lone quote, the end of the text or past the horizon. */
  private void searchLoneQuote(long horizon, Source source) throws IOException {
    byte[] block = new byte[QUOTE_STEP_BYTES + Long.BYTES];
    boolean unpaired = false;
    try (InputStream in = source.open(quietTo)) {
      while (quietTo < horizon || unpaired) {
        int count = in.readNBytes(block, 0, QUOTE_STEP_BYTES);
        int at = unpaired ? 0 : nextQuote(block, 0, count);
        while (at < count && block[at] == '"') {
          unpaired = !unpaired;
          at = unpaired ? at + 1 : nextQuote(block, at + 1, count);
        }
        quietTo += at;
        if (unpaired && at < QUOTE_STEP_BYTES) {
          quietTo--;
          stop = Stop.LONE_QUOTE;
          return;
        }
        if (count < QUOTE_STEP_BYTES) {
          stop = Stop.END_OF_TEXT;
          return;
        }
      }
    }
  }

  private static int nextQuote(byte[] block, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      long quotes = Swar.equalTo(Swar.load(block, at), '"');
      if (quotes != 0) {
        return Math.min(to, at + Swar.first(quotes));
      }
    }
    return to;
  }

  /** Returns whether the lone quote can close a cell and, if so, sets {@link #meeting}. */
  private boolean readBothWays(long line, Source source) throws IOException {
    InputStream opening = new ByteArrayInputStream(new byte[] {'"'});
    try (InputStream fromQuote = new SequenceInputStream(opening, source.open(quietTo))) {
      RowReader inside = new RowReader(fromQuote, separator);
      boolean more = inside.next();
      if (inside.flaw() != Flaw.NONE && inside.cellCount() == 0) {
        return false;
      }
      try (InputStream fromLine = source.open(line)) {
        RowReader outside = new RowReader(fromLine, separator);
        long lead = quietTo - 1 - line;
        while (more && outside.end() != lead + inside.end()) {
          more = outside.end() < lead + inside.end() ? outside.next() : inside.next();
        }
        meeting = more ? line + outside.end() : END;
        return true;
      }
    }
  }
}
