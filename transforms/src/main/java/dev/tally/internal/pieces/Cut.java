package dev.tally.internal.pieces;

/** Where a reader allows a document to be cut between two pieces. */
public enum Cut {
  /** After a line end. */
  LINE,
  /** After any ASCII white space, so that one long line is still read in parallel. */
  SPACE
}
