package dev.tally.internal.tables.records;

import dev.tally.input.TextPiece;
import dev.tally.tables.records.TableFormat;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOBiFunction;

/**
 * Gives a job the rows of its input: first the table's columns, then batches of cells. It is all
 * that jobs know of how a table is stored. A source may remember what it learned from the last
 * piece, so it serves one thread.
 */
public interface RowSource extends Serializable {
  /** Reads tables whose first row is a header only if it holds one of these names. */
  static RowSource ofText(TableFormat format, List<String> selectors) {
    return new DelimitedRows(format, new Choices(selectors, List.of("1"), false, false));
  }

  /**
   * Reads tables whose first row is also a header if it has text above numbers.
   *
   * @param keys those of the selectors that choose key columns
   * @param guessesValues whether the job takes every column that is mostly numbers
   */
  static RowSource ofNumbers(
      TableFormat format, List<String> selectors, List<String> keys, boolean guessesValues) {
    return new DelimitedRows(format, new Choices(selectors, keys, true, guessesValues));
  }

  /** Returns the columns of the input that this piece belongs to; none if it has no rows. */
  Optional<Table> table(TextPiece piece) throws IOException;

  /**
   * Gives the piece's rows, with the limit and the sample applied, to a sink that is made for the
   * input's table, if there is one. Bad rows go to the findings, for the earliest of all pieces to
   * be reported.
   */
  Findings read(TextPiece piece, IOBiFunction<Table, Findings, RecordSink> sinks)
      throws IOException;
}
