package dev.tally.results.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Row;
import java.util.List;

/** A row as one JSON object. Numbers keep every digit, and a missing one is null. */
final class JsonLine implements LineWriter.Line {
  private static final byte[] NULL = "null".getBytes(UTF_8);

  private final Column[] columns;

  /** For each cell, what comes between the previous value and its own. */
  private final byte[][] labels;

  JsonLine(List<Column> columns) {
    this.columns = columns.toArray(Column[]::new);
    labels = new byte[columns.size()][];
    List<String> names = Column.distinctNames(columns);
    for (int cell = 0; cell < labels.length; cell++) {
      ByteWriter label = new ByteWriter().put(cell == 0 ? '{' : ',');
      byte[] name = names.get(cell).getBytes(UTF_8);
      appendString(name, 0, name.length, label);
      labels[cell] = label.put(':').toByteArray();
    }
  }

  @Override
  public void append(Row row, ByteWriter out) {
    for (int cell = 0; cell < labels.length; cell++) {
      out.put(labels[cell]);
      boolean isText = columns[cell].isText();
      if (isText ? row.isNull(cell) : row.isEmpty(cell)) {
        out.put(NULL);
      } else if (!isText
          && (row.endsInDigit(cell) || columns[cell].type() == Column.Type.BOOLEAN)) {
        out.put(row.bytes(), row.start(cell), row.end(cell));
      } else {
        appendString(row.bytes(), row.start(cell), row.end(cell), out);
      }
    }
    out.put('}');
  }

  private static void appendString(byte[] bytes, int from, int to, ByteWriter out) {
    out.put('"');
    int copied = from;
    for (int at = from; at < to; at++) {
      int value = bytes[at] & 0xFF;
      if (value < ' ' || value == '"' || value == '\\') {
        appendEscape(value, out.put(bytes, copied, at).put('\\'));
        copied = at + 1;
      }
    }
    out.put(bytes, copied, to).put('"');
  }

  private static void appendEscape(int value, ByteWriter out) {
    switch (value) {
      case '"', '\\' -> out.put(value);
      case '\t' -> out.put('t');
      case '\n' -> out.put('n');
      case '\r' -> out.put('r');
      default -> out.put("u00").put('0' + value / 16).put(Character.forDigit(value % 16, 16));
    }
  }
}
