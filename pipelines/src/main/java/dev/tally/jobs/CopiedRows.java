package dev.tally.jobs;

import dev.tally.internal.tables.numbers.CellKind;
import dev.tally.internal.tables.numbers.NumberReader;
import dev.tally.internal.tables.schema.Column;
import dev.tally.results.Row;
import dev.tally.results.RowSink;
import dev.tally.results.Rows;
import dev.tally.tables.numbers.DecimalMark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Rows that may have cells straight from the input, as {@code --row} gives. A pass over all of them
 * finds the columns of numbers, for the outputs that have types.
 */
record CopiedRows(Rows rows, @Nullable DecimalMark given) implements Rows {
  private static final Pattern LEADING_ZERO = Pattern.compile(" *[-+\u2212]?0[0-9]");

  @Override
  public List<Column> columns() {
    return rows.columns();
  }

  @Override
  public void forEach(RowSink sink) throws IOException {
    rows.forEach(sink);
  }

  @Override
  public Rows withNumbers(IntPredicate chosen) throws IOException {
    List<Column> columns = new ArrayList<>(columns());
    Map<Integer, Set<CellKind>> seen = new TreeMap<>();
    for (int cell = 0; cell < columns.size(); cell++) {
      if (columns.get(cell).type() == Column.Type.COPIED && chosen.test(cell)) {
        seen.put(cell, EnumSet.noneOf(CellKind.class));
      }
    }
    if (seen.isEmpty()) {
      return rows;
    }
    NumberReader reader = new NumberReader(given);
    rows.forEach(row -> seen.forEach((cell, kinds) -> note(row.text(cell), reader, kinds)));
    Map<Integer, NumberReader> readers = new TreeMap<>();
    seen.forEach((cell, kinds) ->
        markOf(kinds).ifPresent(mark -> readers.put(cell, new NumberReader(mark))));
    readers.keySet().forEach(cell -> columns.set(cell, columns.get(cell).asNumberIfCopied()));
    return new Typed(rows, columns, readers);
  }

  private void note(String cell, NumberReader reader, Set<CellKind> kinds) {
    if (kinds.contains(CellKind.TEXT)) {
      return;
    }
    CellKind kind = reader.read(cell);
    // 192.168.100.200 is a number only where something else shows that the comma is decimal.
    if (given == null && kind == CellKind.COMMA && cell.indexOf(',') < 0) {
      kinds.add(CellKind.WRONG_MARK);
      return;
    }
    boolean isText =
        (!kind.hasValue() && kind != CellKind.MISSING) || LEADING_ZERO.matcher(cell).lookingAt();
    kinds.add(isText ? CellKind.TEXT : kind);
  }

  /** Returns the decimal mark of a column with such cells, or nothing if it stays text. */
  private Optional<DecimalMark> markOf(Set<CellKind> kinds) {
    if (kinds.contains(CellKind.TEXT) || kinds.stream().noneMatch(CellKind::hasValue)) {
      return Optional.empty();
    } else if (given != null) {
      return Optional.of(given);
    }
    boolean point = kinds.contains(CellKind.POINT);
    if (kinds.contains(CellKind.COMMA)) {
      return point ? Optional.empty() : Optional.of(DecimalMark.COMMA);
    }
    boolean isUnclear =
        kinds.contains(CellKind.WRONG_MARK) || (!point && kinds.contains(CellKind.UNCLEAR_COMMA));
    return isUnclear ? Optional.empty() : Optional.of(DecimalMark.POINT);
  }

  /** The rows with those columns in plain decimal. */
  private record Typed(Rows rows, List<Column> columns, Map<Integer, NumberReader> readers)
      implements Rows {
    @Override
    public void forEach(RowSink sink) throws IOException {
      Row typed = new Row();
      rows.forEach(row -> {
        typed.clear();
        for (int cell = 0; cell < row.size(); cell++) {
          NumberReader reader = readers.get(cell);
          if (reader == null) {
            typed.add(row.bytes(), row.start(cell), row.end(cell));
          } else {
            boolean hasValue = reader.read(row.bytes(), row.start(cell), row.end(cell)).hasValue();
            typed.add(hasValue ? reader.value().toPlainString() : "");
          }
        }
        sink.write(typed);
      });
    }
  }
}
