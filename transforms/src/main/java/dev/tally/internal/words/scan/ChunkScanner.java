package dev.tally.internal.words.scan;

import dev.tally.internal.pieces.Cut;
import java.io.IOException;
import java.io.InputStream;

/** Finds the chunks in valid UTF-8. For use by one thread. */
interface ChunkScanner {
  /** Returns where a text may be cut without changing its chunks. */
  Cut cut();

  /** Scans a stream. A blank line is found even if it began in the stream before this one. */
  void scan(InputStream text, ChunkSink sink) throws IOException;
}
