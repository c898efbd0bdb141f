package dev.tally.internal.pieces;

import dev.tally.input.BadInputException;
import dev.tally.input.Document;
import dev.tally.input.Problem;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.bytes.Lookahead;
import dev.tally.internal.files.UnreadableException;
import dev.tally.internal.text.Encoding;
import dev.tally.internal.text.TextStream;
import dev.tally.internal.unpack.FileKind;
import dev.tally.internal.unpack.Member;
import dev.tally.internal.unpack.Unpacker;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** One pass over a piece: it hands out the passages, and keeps the limit and the totals. */
public final class Reading {
  private final ReadSettings settings;
  private final TextPiece.Reader reader;
  private boolean choosesLines;
  private long linesTaken;
  private long documents;
  private Totals skipped = Totals.NONE;
  private @Nullable IOException readersOwnFailure;

  public Reading(ReadSettings settings, TextPiece.Reader reader) {
    this.settings = settings;
    this.reader = reader;
  }

  ReadSettings settings() {
    return settings;
  }

  /** Applies the limit and the sample, for a reader that does not do so itself. */
  InputStream choose(TextStream text, Document document, boolean leavesBlanks) {
    choosesLines = settings.selection.limits() || settings.selection.samples();
    return choosesLines ? new ChosenLines(text, document, this, leavesBlanks) : text;
  }

  boolean hasLinesLeft() {
    return linesTaken < settings.selection.limit();
  }

  /** Counts a line against the limit, and returns whether it is within it. */
  boolean takeLine() {
    return linesTaken++ < settings.selection.limit();
  }

  Totals totals() {
    return skipped.plus(Count.DOCUMENTS, documents);
  }

  /** Hands out a span's passages, and returns whether more are wanted. */
  public boolean read(Span span) throws IOException {
    try {
      if (!span.isWhole()) {
        Lookahead head = span.file().head();
        if (FileKind.of(head) == FileKind.TEXT) {
          return hand(new SplitPassage(this, span, Encoding.of(head, settings.charset(null))));
        }
      }
      boolean wantsMore = Unpacker.visit(span.file(), span.from(), span.to(), new Members(span));
      if (wantsMore && settings.filesCutShort.contains(span.index())) {
        throw new UnreadableException(
            "the pipe was copied only as far as the limit seemed to need, and its rows go on"
                + "\nName their separator in ReadText.asRowsSeparatedBy, or save the pipe as a file.");
      }
      return wantsMore;
    } catch (IOException e) {
      if (e.equals(readersOwnFailure)) {
        throw e;
      }
      throw BadInputException.unreadable(span.file().name(), e);
    }
  }

  private boolean hand(CheckedPassage passage) throws IOException {
    boolean wanted;
    try {
      wanted = reader.read(passage);
    } catch (IOException e) {
      readersOwnFailure = e;
      throw e;
    }
    if (passage.start() == 0) {
      documents++;
    }
    if (passage.skippedBytes() > 0) {
      skipped = skipped.plus(Count.SKIPPED_BYTES, passage.skippedBytes());
      for (Problem place : passage.firstFaults(Totals.PLACES_KEPT - skipped.skipped().size())) {
        skipped = skipped.plus(place);
      }
    }
    return wanted && (hasLinesLeft() || !choosesLines);
  }

  private final class Members implements Unpacker.Visitor {
    private final Span span;

    Members(Span span) {
      this.span = span;
    }

    @Override
    public boolean visit(Member member) throws IOException {
      return hand(new WholePassage(Reading.this, span, member));
    }

    @Override
    public void passOver(long position, String path) {
      skipped =
          skipped.plusFile(new Document(span.index(), position, path), "a link or a special file");
    }
  }
}
