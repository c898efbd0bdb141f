package dev.tally.internal.pieces;

import dev.tally.input.BadInputException;
import dev.tally.input.Document;
import dev.tally.internal.bytes.BulkInputStream;
import dev.tally.internal.text.Boundaries;
import dev.tally.internal.text.Encoding;
import dev.tally.internal.text.TextStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.function.IOConsumer;

/**
 * A range of a plain UTF-8 file. Its text runs from the first boundary at or after its start to the
 * first at or after its end.
 */
final class SplitPassage extends CheckedPassage {
  private static final long NO_END = Long.MAX_VALUE;

  private final Span span;
  private final Document document;

  SplitPassage(Reading reading, Span span, Encoding encoding) {
    super(reading, encoding);
    this.span = span;
    this.document = new Document(span.index(), 0, span.file().name());
  }

  @Override
  public Document document() {
    return document;
  }

  @Override
  Document place() {
    return document;
  }

  @Override
  public long start() {
    return Math.max(0, span.from() - encoding.markLength());
  }

  @Override
  public long end() {
    return span.to() == NO_END ? NO_END : span.to() - encoding.markLength();
  }

  @Override
  InputStream open(Cut cut, boolean leavesBlanks) throws IOException {
    long from = boundary(cut, start(), end());
    return from == NO_END
        ? InputStream.nullInputStream()
        : reading.choose(check(new ToBoundary(from, cut), from, true), document, leavesBlanks);
  }

  @Override
  public InputStream openFollowing(Cut cut) throws IOException {
    long from = boundary(cut, end(), NO_END);
    return reading.choose(check(bytes(from, NO_END), from, false), document, true);
  }

  @Override
  public TextStream openRange(long from, long to) {
    return check(bytes(from, to), from, true);
  }

  @Override
  public InputStream peek(long from) {
    return bytes(from, NO_END);
  }

  @Override
  public void lookAgain(IOConsumer<InputStream> look) throws IOException {
    readAgain(look);
  }

  @Override
  void readAgain(IOConsumer<InputStream> action) throws IOException {
    try (InputStream text = peek(0)) {
      action.accept(text);
    }
  }

  /** Returns the first boundary in {@code [from, to)}, or {@code NO_END}. */
  private long boundary(Cut cut, long from, long to) throws IOException {
    if (from == 0 || from == NO_END) {
      return from;
    }
    // A sample takes or leaves whole lines.
    boolean atSpaces = cut == Cut.SPACE && !reading.settings().selection.samples();
    try (InputStream in = bytes(from - 1, to)) {
      long distance = Boundaries.first(in, atSpaces, !reading.settings().skipsBadInput);
      return distance < 0 ? NO_END : from - 1 + distance;
    }
  }

  private InputStream bytes(long from, long to) {
    try {
      return span.file().open(inFile(from), inFile(to));
    } catch (IOException e) {
      throw BadInputException.unreadable(document.name(), e);
    }
  }

  private long inFile(long offset) {
    return Math.min(offset, span.file().size() - encoding.markLength()) + encoding.markLength();
  }

  /** Looks for the last boundary only on reaching it, so that a refusal need not wait for it. */
  private final class ToBoundary extends BulkInputStream {
    private final Cut cut;
    private InputStream in;
    private boolean pastEnd = end() == NO_END;

    ToBoundary(long from, Cut cut) {
      this.cut = cut;
      this.in = bytes(from, end());
    }

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
      int count = in.read(into, from, length);
      if (count >= 0 || pastEnd) {
        return count;
      }
      in.close();
      in = bytes(end(), boundary(cut, end(), NO_END));
      pastEnd = true;
      return in.read(into, from, length);
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
