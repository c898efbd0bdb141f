package dev.tally.internal.tables.records;

import dev.tally.internal.tables.numbers.CellKind;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Tells a title from rows that must not be lost. */
final class Titles {
  /** More rows like the table's than this are sparse data, unless the header shows otherwise. */
  private static final int MOST_PADDED_ROWS = 10;

  private Titles() {}

  /**
   * Whether all rows above an index can be a title, should the row there be the header: they have
   * another length than it, are mostly padding, or are set off from it by a blank row.
   *
   * @param isNamed whether a row holds names that the job uses
   * @param isKey whether a column is a key, whose numbers are no values
   */
  static boolean isBelowTitle(
      Sample sample, int index, Predicate<SampleRow> isNamed, IntPredicate isKey) {
    SampleRow heading = sample.rows().get(index);
    List<SampleRow> above = sample.rows().subList(0, index);
    int asLong = 0;
    for (SampleRow row : above) {
      if (row.width() == heading.width()) {
        asLong++;
        boolean padded =
            2 * row.filled() <= heading.filled() && row.firstFilled() <= heading.firstFilled();
        if (!(padded || isSetOff(row, sample, index, isNamed))
            || (hasValue(row, isKey) && !isClearHeader(sample, index, row))) {
          return false;
        }
      }
    }
    return (asLong <= MOST_PADDED_ROWS || heading.blankAbove() > 0 || isNamed.test(heading))
        && !holdsTable(above);
  }

  /**
   * Returns how many rows are a title where there is no header. None is as long as the table's, but
   * for Excel's line that names the separator.
   *
   * @param heading the index of a row that only looks like a header, or -1
   */
  static int withoutHeader(List<SampleRow> rows, int width, int heading) {
    SampleRow top = rows.get(0);
    int count = top.filled() == 1 && top.cells().get(0).equals(Separators.DECLARATION) ? 1 : 0;
    for (int index = count + 1; index < rows.size() && width > 1; index++) {
      SampleRow above = rows.get(index - 1);
      boolean loneText = above.filled() == 1 && above.firstFilled() == 0 && !above.hasNumber();
      if (above.width() == width || !(loneText || index <= heading)) {
        break;
      }
      count = index <= heading || rows.get(index).blankAbove() >= above.width() ? index : count;
    }
    return count;
  }

  private static boolean hasValue(SampleRow row, IntPredicate isKey) {
    return IntStream.range(0, row.width())
        .anyMatch(column -> row.kinds().get(column).isNumber() && !isKey.test(column));
  }

  /**
   * Whether a row has more filled cells than a title's, and a name above each column of numbers.
   */
  private static boolean isClearHeader(Sample sample, int index, SampleRow title) {
    SampleRow heading = sample.rows().get(index);
    boolean years = heading.hasYears();
    return heading.filled() > title.filled()
        && sample.numberColumnsBelow(index).stream()
            .map(heading.kinds()::get)
            .allMatch(kind -> kind == CellKind.TEXT || (years && kind.isNumber()));
  }

  /** A blank row alone shows little, so the row below it must be a header beyond doubt. */
  private static boolean isSetOff(
      SampleRow title, Sample sample, int index, Predicate<SampleRow> isNamed) {
    SampleRow heading = sample.rows().get(index);
    boolean mayBeData =
        title.filled() >= heading.filled() && title.hasNumber() && title.years().isEmpty();
    if (heading.blankAbove() == 0 || title.filled() > heading.filled() || mayBeData) {
      return false;
    }
    return (isNamed.test(heading) && !isNamed.test(title))
        || (!heading.hasNumber()
            && namesColumns(heading, title, sample.rowsOfWidth(heading.width(), index + 1)));
  }

  /** Whether a row has text above every column of numbers, and no cell that its column repeats. */
  private static boolean namesColumns(SampleRow heading, SampleRow title, List<SampleRow> below) {
    boolean hasNumbers = false;
    for (int column = 0; column < heading.width(); column++) {
      Balance cells = Balance.of(below, column);
      boolean isText = heading.kinds().get(column) == CellKind.TEXT;
      boolean ofNumbers = cells.numbers() > 0 && !cells.isText();
      if (isText
          ? repeats(heading, column, List.of(title)) || repeats(heading, column, below)
          : ofNumbers) {
        return false;
      }
      hasNumbers |= ofNumbers;
    }
    // In a file with a blank line after every row, none sets anything off.
    return hasNumbers && below.stream().anyMatch(row -> row.blankAbove() == 0);
  }

  private static boolean repeats(SampleRow row, int column, List<SampleRow> others) {
    String cell = row.cells().get(column);
    return others.stream().anyMatch(other -> other.cells().get(column).equals(cell));
  }

  /** Whether some row of several cells has text above a number in a later one of its length. */
  private static boolean holdsTable(List<SampleRow> rows) {
    for (int lower = 1; lower < rows.size(); lower++) {
      for (SampleRow upper : rows.subList(0, lower)) {
        if (isTextAboveNumber(upper, rows.get(lower))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isTextAboveNumber(SampleRow upper, SampleRow lower) {
    if (upper.width() != lower.width() || upper.filled() < 2 || lower.filled() < 2) {
      return false;
    }
    for (int column = 0; column < upper.width(); column++) {
      if (upper.kinds().get(column) == CellKind.TEXT && lower.kinds().get(column).isNumber()) {
        return true;
      }
    }
    return false;
  }
}
