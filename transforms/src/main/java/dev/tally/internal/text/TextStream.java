package dev.tally.internal.text;

import dev.tally.internal.bytes.BulkInputStream;

/** Valid UTF-8 without NUL. No line starts with a byte order mark, and line ends are unchanged. */
public abstract class TextStream extends BulkInputStream {
  /**
   * Returns the offset in the document of the byte that this stream gave as its {@code index}th,
   * from 0. The two drift apart where marks or invalid bytes were dropped. Indexes must not
   * decrease from one call to the next.
   */
  public abstract long offsetOf(long index);
}
