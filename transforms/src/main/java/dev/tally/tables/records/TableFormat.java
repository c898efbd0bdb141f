package dev.tally.tables.records;

import dev.tally.internal.tables.records.Sample;
import dev.tally.internal.tables.records.SampleRow;
import dev.tally.internal.tables.records.Separators;
import dev.tally.tables.numbers.DecimalMark;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What is known about how tables are written. What is left open is read from the files.
 *
 * @param delimiter the separator between cells
 * @param header whether each file's first row names its columns
 * @param columnNames names for the columns, in place of any header's; or empty
 * @param decimalMark the decimal mark of all numbers
 */
public record TableFormat(
    @Nullable Character delimiter,
    @Nullable Boolean header,
    List<String> columnNames,
    @Nullable DecimalMark decimalMark)
    implements Serializable {

  public TableFormat {
    if (delimiter != null && !canSeparate(delimiter)) {
      throw new IllegalArgumentException(
          "A delimiter is one ASCII character other than a quote or a line end, not " + delimiter);
    }
    columnNames = List.copyOf(columnNames);
  }

  /** Leaves everything to be read from the files. */
  public static TableFormat detected() {
    return new TableFormat(null, null, List.of(), null);
  }

  public static boolean canSeparate(char delimiter) {
    return delimiter < 128 && "\0\"\r\n".indexOf(delimiter) < 0;
  }

  /**
   * Reads a text that is one line of names, between the usual separators or the given one. Returns
   * none for any other text.
   */
  public static List<String> namesIn(InputStream text, @Nullable Character delimiter)
      throws IOException {
    byte[] start = text.readNBytes(1 << 20);
    List<String> names = List.of();
    for (byte separator : Separators.usualAnd(delimiter)) {
      List<SampleRow> rows = Sample.of(start, separator).rows();
      if (rows.size() == 1 && rows.get(0).width() > names.size()) {
        names = rows.get(0).cells();
      }
    }
    return names;
  }

  public TableFormat withDelimiter(char separator) {
    return new TableFormat(separator, header, columnNames, decimalMark);
  }

  public TableFormat withHeader(boolean present) {
    return new TableFormat(delimiter, present, columnNames, decimalMark);
  }

  public TableFormat withColumnNames(List<String> names) {
    return new TableFormat(delimiter, header, names, decimalMark);
  }

  public TableFormat withDecimalMark(DecimalMark mark) {
    return new TableFormat(delimiter, header, columnNames, mark);
  }

  @Override
  public String toString() {
    StringJoiner known = new StringJoiner(", ").setEmptyValue("detected");
    if (delimiter != null) {
      known.add("delimiter " + Separators.name((byte) delimiter.charValue()));
    }
    if (header != null) {
      known.add(header ? "header" : "no header");
    }
    if (!columnNames.isEmpty()) {
      known.add("columns " + columnNames);
    }
    if (decimalMark != null) {
      known.add("decimal mark " + decimalMark.symbol());
    }
    return known.toString();
  }
}
