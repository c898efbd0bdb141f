package dev.tally.results.formats;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Escapes;
import dev.tally.results.Row;
import java.util.List;

/** Cells between tabs. */
final class TsvLine implements LineWriter.Line {
  private final Escapes escapes;

  /** Which columns hold numbers, which need no escapes. */
  private final boolean[] numbers;

  TsvLine(Escapes escapes, List<Column> columns) {
    this.numbers = new boolean[columns.size()];
    for (int column = 0; column < numbers.length; column++) {
      numbers[column] = columns.get(column).isNumber();
    }
    this.escapes = escapes;
  }

  @Override
  public void append(Row row, ByteWriter out) {
    for (int cell = 0; cell < row.size(); cell++) {
      if (cell > 0) {
        out.put('\t');
      }
      if (escapes == Escapes.HIVE && row.isNull(cell)) {
        out.put('\\').put('N');
      }
      if (numbers[cell]) {
        out.put(row.bytes(), row.start(cell), row.end(cell));
      } else {
        escapes.append(row.bytes(), row.start(cell), row.end(cell), out);
      }
    }
  }
}
