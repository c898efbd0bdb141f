package dev.tally.internal.tables.maxmin;

import dev.tally.input.Document;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.rows.Records;
import dev.tally.internal.tables.records.Origin;
import dev.tally.internal.tables.records.Table;

/** A row that holds an extreme: its place, in bytes that sort in input order, then its cells. */
final class KeptRow {
  private static final int PLACE_PARTS = 3;

  private KeptRow() {}

  /** Copies a row, with its cells in the order of the table's columns. */
  static byte[] pack(Records records, int row, Origin origin, int width) {
    Document document = origin.document();
    ByteWriter copy = new ByteWriter();
    copy.putOrdered(document.file()).putOrdered(document.position());
    copy.putOrdered(records.offset(row)).put(origin.hasSemicolons() ? 1 : 0);
    for (int column = 0; column < width; column++) {
      int position = origin.position(column);
      if (position == Table.ABSENT) {
        copy.putVarLong(0);
      } else {
        copy.putSized(records.bytes(), records.start(row, position), records.end(row, position));
      }
    }
    return copy.toByteArray();
  }

  /** Moves to the first of the sized cells, and returns whether semicolons separated them. */
  static boolean skipToCells(ByteReader row) {
    // An ordered number is laid out as sized bytes are.
    for (int part = 0; part < PLACE_PARTS; part++) {
      row.skipSized();
    }
    return row.varInt() == 1;
  }
}
