package dev.tally.internal.tables.records;

import dev.tally.input.BadInputException;
import dev.tally.input.Document;
import dev.tally.input.Problem;
import dev.tally.input.TextPiece;
import java.io.IOException;
import java.io.Serializable;

/**
 * A place in the input and what is wrong there. It keeps an offset, because finding a line's number
 * means reading up to it. Faults sort in input order.
 */
public record Fault(TextPiece piece, Document document, long offset, String cause, String wayOut)
    implements Comparable<Fault>, Serializable {

  /** Finds the line. */
  public Problem locate() throws IOException {
    long[] line = {0};
    piece.read(passage -> {
      if (passage.document().equals(document)) {
        line[0] = passage.lineAt(offset);
      }
      return line[0] == 0;
    });
    return new Problem(document, line[0], cause);
  }

  /** Returns the error that stops a job here. */
  public BadInputException toException() throws IOException {
    return locate().toException(wayOut);
  }

  @Override
  public int compareTo(Fault other) {
    int order = document.compareTo(other.document);
    order = order != 0 ? order : Long.compare(offset, other.offset);
    return order != 0 ? order : cause.compareTo(other.cause);
  }
}
