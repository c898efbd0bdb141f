package dev.tally.internal.tables.records;

import dev.tally.internal.rows.Records;
import java.io.IOException;

/** Receives the rows of a piece, in input order. */
public interface RecordSink {
  /** Learns where the rows that follow come from. */
  void begin(Origin origin);

  /** Takes a batch of rows, and returns whether to go on. */
  boolean accept(Records records) throws IOException;

  /** Whether the rows after a bad one are still needed, although the job will fail. */
  boolean needsRest();

  /** Comes after the last batch, when the findings are complete. */
  void finish() throws IOException;
}
