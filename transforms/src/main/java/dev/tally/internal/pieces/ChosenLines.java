package dev.tally.internal.pieces;

import dev.tally.input.Document;
import dev.tally.internal.bytes.BulkInputStream;
import dev.tally.internal.bytes.Swar;
import dev.tally.internal.text.TextStream;
import java.io.IOException;

/** Applies the limit and the sample in the reader's own buffer. Line ends become LF. */
final class ChosenLines extends BulkInputStream {
  private final TextStream text;
  private final Document document;
  private final Reading reading;
  private final Selection selection;
  private final boolean leavesBlanks;
  private long passed;
  private boolean inLine;
  private boolean keeping;
  private boolean afterCr;

  /** With {@code leavesBlanks}, a line that the sample drops becomes a blank one. */
  ChosenLines(TextStream text, Document document, Reading reading, boolean leavesBlanks) {
    this.leavesBlanks = leavesBlanks;
    this.text = text;
    this.document = document;
    this.reading = reading;
    this.selection = reading.settings().selection;
  }

  @Override
  protected int readSome(byte[] into, int from, int length) throws IOException {
    while (inLine || reading.hasLinesLeft()) {
      int count = text.read(into, from, length);
      if (count < 0) {
        break;
      }
      int kept = choose(into, from, from + count) - from;
      passed += count;
      if (kept > 0) {
        return kept;
      }
    }
    return -1;
  }

  /** Moves the chosen lines of {@code [from, to)} to its start, and returns where they end. */
  private int choose(byte[] bytes, int from, int to) {
    int written = from;
    for (int at = from; at < to; ) {
      if (!inLine) {
        boolean endsCrLf = afterCr && bytes[at] == '\n';
        afterCr = false;
        if (endsCrLf) {
          at++;
          continue;
        }
        if (!reading.takeLine()) {
          break;
        }
        keeping = selection.keeps(document, text.offsetOf(passed + at - from));
      }
      int end = Swar.lineEnd(bytes, at, to);
      inLine = end == to;
      afterCr = !inLine && bytes[end] == '\r';
      if (keeping) {
        System.arraycopy(bytes, at, bytes, written, end - at);
        written += end - at;
      }
      if (!inLine && (keeping || leavesBlanks)) {
        bytes[written++] = '\n';
      }
      at = end + 1;
    }
    return written;
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
