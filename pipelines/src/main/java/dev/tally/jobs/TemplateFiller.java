package dev.tally.jobs;

import dev.tally.input.Totals.Count;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.rows.Records;
import dev.tally.internal.tables.records.Findings;
import dev.tally.internal.tables.records.NumberCells;
import dev.tally.internal.tables.records.Origin;
import dev.tally.internal.tables.records.RecordSink;
import dev.tally.results.Row;
import dev.tally.results.Template;
import dev.tally.tables.numbers.DecimalMark;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a line for each row of a piece. */
final class TemplateFiller implements RecordSink {
  private static final int BLOCK_BYTES = 1 << 17;
  private static final int UNUSED = -1;

  private final Template.Bound template;
  private final @Nullable DecimalMark decimalMark;
  private final boolean skips;
  private final Findings findings;
  private final OutputStream out;
  private final ByteWriter lines = new ByteWriter();
  private final Row cells = new Row();

  // For each column up to the last one used: where it stands, and its reader if it is a number.
  private final int[] positions;
  private final @Nullable NumberCells[] numbers;

  private @Nullable Origin origin;
  private long badRows;

  TemplateFiller(
      Template.Bound template,
      @Nullable DecimalMark decimalMark,
      boolean skips,
      Findings findings,
      OutputStream out) {
    this.template = template;
    this.decimalMark = decimalMark;
    this.skips = skips;
    this.findings = findings;
    this.out = out;
    this.positions = new int[Arrays.stream(template.columns()).max().orElse(UNUSED) + 1];
    this.numbers = new NumberCells[positions.length];
    Arrays.fill(positions, UNUSED);
  }

  @Override
  public void begin(Origin next) {
    origin = next;
    for (int column : template.columns()) {
      positions[column] = next.require(column);
    }
    for (int column : template.numberColumns()) {
      numbers[column] = new NumberCells(next, column, decimalMark, findings.presumptions());
    }
  }

  @Override
  public boolean accept(Records records) throws IOException {
    for (int row = 0; row < records.size(); row++) {
      if (gather(records, row)) {
        template.append(cells, lines);
        lines.put('\n');
      } else if (!skips) {
        return false;
      }
    }
    if (lines.size() >= BLOCK_BYTES) {
      lines.drainTo(out);
    }
    return true;
  }

  @Override
  public boolean needsRest() {
    return false;
  }

  @Override
  public void finish() throws IOException {
    lines.drainTo(out);
    findings.count(Count.SKIPPED_ROWS, badRows);
    findings.count(Count.ROWS, -badRows);
  }

  private boolean gather(Records records, int row) {
    cells.clear();
    for (int column = 0; column < positions.length; column++) {
      int position = positions[column];
      NumberCells reader = numbers[column];
      if (position == UNUSED) {
        cells.add(records.bytes(), 0, 0);
      } else if (reader == null) {
        cells.add(records.bytes(), records.start(row, position), records.end(row, position));
      } else if (!addNumber(reader, records, row, column)) {
        return false;
      }
    }
    return true;
  }

  private boolean addNumber(NumberCells reader, Records records, int row, int column) {
    String number = reader.read(records, row);
    if (number != null) {
      cells.add(number);
      return true;
    }
    badRows++;
    if (!findings.badRows().isFull()) {
      Origin from = Objects.requireNonNull(origin);
      findings.badRows().add(from.fault(records, row, column, reader.kind()));
    }
    return false;
  }
}
