package dev.tally.internal.tables.records;

import dev.tally.internal.tables.numbers.CellKind;
import java.util.List;

/** How many of a column's cells are numbers, and how many are text. */
public record Balance(long numbers, long texts) {
  static Balance of(List<SampleRow> rows, int column) {
    long numbers = 0;
    long texts = 0;
    for (SampleRow row : rows) {
      numbers += row.kinds().get(column).isNumber() ? 1 : 0;
      texts += row.kinds().get(column) == CellKind.TEXT ? 1 : 0;
    }
    return new Balance(numbers, texts);
  }

  /** A column is text when most of its filled cells are not numbers. */
  public boolean isText() {
    return texts > numbers;
  }
}
