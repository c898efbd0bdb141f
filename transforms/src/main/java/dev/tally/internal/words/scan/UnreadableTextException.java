package dev.tally.internal.words.scan;

import java.io.IOException;

/** Text that is past a scanner's limit. */
final class UnreadableTextException extends IOException {
  private static final long serialVersionUID = 1L;

  /** Where in the scanned stream it is. */
  final long index;

  final String wayOut;

  UnreadableTextException(long index, String cause, String wayOut) {
    super(cause);
    this.index = index;
    this.wayOut = wayOut;
  }
}
