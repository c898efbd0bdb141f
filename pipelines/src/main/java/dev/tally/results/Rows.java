package dev.tally.results;

import dev.tally.internal.tables.schema.Column;
import java.io.IOException;
import java.util.List;
import java.util.function.IntPredicate;

/** Rows in their final order. They are streamed from files, as often as wanted. */
public interface Rows {
  List<Column> columns();

  void forEach(RowSink sink) throws IOException;

  /**
   * Returns rows in which those of the chosen copied columns that hold only numbers are numbers.
   */
  default Rows withNumbers(IntPredicate chosen) throws IOException {
    return this;
  }

  default Rows withNumbers() throws IOException {
    return withNumbers(column -> true);
  }

  /**
   * Returns the files that hold these rows as finished lines, in order, where workers wrote them
   * so. A plain output then moves or copies them unread. Empty for all other rows.
   */
  default List<String> textFiles() {
    return List.of();
  }
}
