package dev.tally.input;

import dev.tally.internal.pieces.Passage;
import dev.tally.internal.pieces.Selection;
import java.io.IOException;
import java.io.Serializable;

/**
 * A handle on a share of the input: a range of one large file, or many small files. It holds no
 * text, so it is cheap to pass between steps; the step that receives it streams it.
 */
public interface TextPiece extends Serializable {
  /** Receives a piece's passages in input order. */
  @FunctionalInterface
  interface Reader {
    /** Reads one passage, and returns whether to go on to the next. */
    boolean read(Passage passage) throws IOException;
  }

  /** Returns this piece's place in input order, from 0. */
  int index();

  /** Returns roughly how many bytes of text the piece stands for. */
  long estimatedBytes();

  /** Returns the limit and the sample. With a limit, the whole input is one piece. */
  Selection selection();

  /** Whether bad input is passed over and reported, rather than an error. */
  boolean skipsBadInput();

  /** Returns a piece that starts at the start of the whole input, for reading a table's header. */
  TextPiece startOfInput();

  /** Returns this piece with the lines that its sample drops. */
  TextPiece withoutSample();

  /** Streams the piece, and returns the documents begun in it and the bytes passed over. */
  Totals read(Reader reader) throws IOException;
}
