package dev.tally.runs;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ReadAhead;
import dev.tally.internal.keyed.BlockReader;
import dev.tally.internal.keyed.Merge;
import dev.tally.internal.keyed.SortedRun;
import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Row;
import dev.tally.results.RowSink;
import dev.tally.results.Rows;
import java.io.IOException;
import java.util.List;

/** The rows of some {@link SortedRun}s. A long result is merged on a second thread. */
public record MergedRows(List<String> paths, List<Column> columns) implements Rows {
  @Override
  public void forEach(RowSink sink) throws IOException {
    Merge merge = new Merge(paths);
    Row row = new Row();
    try (BlockReader blocks = new BlockReader(new ReadAhead(merge))) {
      for (ByteReader block = blocks.next(); block.hasMore(); block = blocks.next()) {
        while (block.hasMore()) {
          sink.write(show(block, row));
        }
      }
    }
  }

  /** Makes a row show the cells of the next one that a {@link Merge} gave. */
  private static Row show(ByteReader copied, Row row) {
    row.showCellsOf(copied.array());
    showCells(copied, copied.varInt() + copied.position(), row);
    int keyLength = copied.varInt();
    int end = copied.varInt() + copied.position();
    int keyEnd = copied.skip(keyLength) + keyLength;
    int cellInKey = copied.varInt();
    if (cellInKey != SortedRun.NO_CELL) {
      row.show(keyEnd - cellInKey + 1, keyEnd);
    }
    showCells(copied, end, row);
    return row;
  }

  private static void showCells(ByteReader cells, int end, Row row) {
    while (cells.position() < end) {
      row.show(cells.skipSized(), cells.position());
    }
  }
}
