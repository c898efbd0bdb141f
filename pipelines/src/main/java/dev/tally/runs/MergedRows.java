package dev.tally.runs;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ReadAhead;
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
          sink.write(RunReader.show(block, row));
        }
      }
    }
  }
}
