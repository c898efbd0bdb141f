package dev.tally.results.formats;

import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Escapes;
import dev.tally.results.Row;
import dev.tally.results.Template;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The ways to write rows. A format's libraries load when its writer is opened. */
public enum OutputFormat {
  TSV(""),
  CSV(".csv"),
  JSON(".json"),
  XLSX(".xlsx"),
  TABLE(""),
  /** Tab-separated as Hive reads it. */
  HIVE(""),
  /** Each row's one cell as it is. */
  PLAIN("");

  private final String partExtension;

  OutputFormat(String partExtension) {
    this.partExtension = partExtension;
  }

  /** Returns what follows the number in the names of a folder's part files. */
  public String partExtension() {
    return partExtension;
  }

  public boolean hasHeaderByDefault() {
    return this == CSV || this == XLSX || this == TABLE;
  }

  public RowWriter open(List<Column> columns, boolean header, OutputStream out) throws IOException {
    return switch (this) {
      case TSV, HIVE -> {
        Escapes escapes = this == TSV ? Escapes.TSV : Escapes.HIVE;
        if (header) {
          List<Column> names = columns.stream().map(Column::name).map(Column::text).toList();
          RowWriter first = new LineWriter(new TsvLine(escapes, names), out);
          first.write(headerOf(columns));
          first.finish();
        }
        yield new LineWriter(new TsvLine(escapes, columns), out);
      }
      case CSV -> new CsvRows(columns, header, out);
      case JSON -> new LineWriter(new JsonLine(columns), out);
      case XLSX -> new WorkbookRows(columns, header, out);
      case TABLE -> new TerminalTable(columns, header, out);
      case PLAIN ->
          new LineWriter((row, line) -> line.put(row.bytes(), row.start(0), row.end(0)), out);
    };
  }

  /** Opens a writer whose format is a template. */
  public static RowWriter open(Template.Bound template, OutputStream out) {
    return new LineWriter(template::append, out);
  }

  static Row headerOf(List<Column> columns) {
    return Row.of(columns.stream().map(Column::name).toArray(String[]::new));
  }
}
