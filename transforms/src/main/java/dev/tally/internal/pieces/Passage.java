package dev.tally.internal.pieces;

import dev.tally.input.Document;
import dev.tally.input.TextPiece;
import dev.tally.internal.text.TextStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.function.IOConsumer;

/**
 * The part of one document that lies in a piece. It is valid only while {@link TextPiece#read} is
 * handing it out, and the reader closes what it opens.
 *
 * <p>Offsets count bytes of the document as UTF-8 text. A document that cannot be entered in the
 * middle is one whole passage, on which a reader opens one stream, once.
 */
public interface Passage {
  Document document();

  /** Returns the offset at which the passage starts, before any regard for lines. */
  long start();

  /**
   * Returns the offset at which the next passage starts, or {@code Long.MAX_VALUE} if none does.
   */
  long end();

  /**
   * Opens the passage's lines as valid UTF-8, with the limit and the sample applied. The passages
   * of a document give each byte once between them.
   */
  InputStream open(Cut cut) throws IOException;

  /** As {@link #open}, but a line that the sample drops is blank, so its neighbours stay apart. */
  InputStream openWithBlanks(Cut cut) throws IOException;

  /** Opens what follows {@link #openWithBlanks}, to the document's end, for looking ahead. */
  InputStream openFollowing(Cut cut) throws IOException;

  /**
   * Opens exactly {@code [from, to)}, for a reader that finds its own boundaries and applies the
   * {@link Selection} itself. A whole passage takes only its own start and end.
   */
  TextStream openRange(long from, long to) throws IOException;

  /** Opens a split document's bytes from an offset on, unchecked, for finding a boundary. */
  InputStream peek(long from) throws IOException;

  /** Hands over the document from its start, as often as asked, and counts nothing in it. */
  void lookAgain(IOConsumer<InputStream> look) throws IOException;

  /** Returns the line, from 1, that holds an offset. It reads the document up to there. */
  long lineAt(long offset) throws IOException;
}
