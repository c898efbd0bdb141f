package dev.tally.internal.tables.records;

import dev.tally.input.BadInputException;
import dev.tally.internal.errors.Setting;
import dev.tally.internal.rows.RowReader;
import dev.tally.internal.tables.numbers.CellKind;
import dev.tally.tables.records.TableFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the separator, the title and the header at the head of a document.
 *
 * @param first the first document's layout, unless this is the first document
 */
record LayoutDetector(TableFormat format, Choices choices, @Nullable Layout first) {
  private static final int MOST_TITLE_ROWS = 50;
  private static final int NONE = -1;

  /** What programs write for a number that they could not compute. It is no name. */
  private static final String FAILED_NUMBER = "(?i)#[A-Z/0]+[!?]|[-+]?inf(inity)?";

  /**
   * Returns the layout, or null for a text without rows.
   *
   * @param limit the rows that the job takes at most, beyond which the text may be invalid
   */
  @Nullable Layout detect(Head head, long limit) throws IOException {
    Sample sample = Separators.choose(head, format.delimiter(), limit, tieBreakers());
    List<SampleRow> rows = sample.rows();
    if (rows.isEmpty()) {
      return null;
    }
    if (first == null && rows.size() == 1 && rows.get(0).width() == 0) {
      throw unreadable(sample, head);
    }
    int named = format.columnNames().size();
    int width = named > 0 && sample.firstOfWidth(named) < rows.size() ? named : sample.width();
    int heading = Boolean.FALSE.equals(format.header()) ? NONE : findHeading(sample, width);
    refuseDoubt(sample, heading == NONE ? sample.firstOfWidth(width) : heading, head);
    boolean isHeader = heading != NONE && isHeader(sample, heading, head);
    List<String> header = isHeader ? List.copyOf(rows.get(heading).cells()) : List.of();
    if (first != null && !(isHeader && first.hasHeader())) {
      width = first.width();
    } else if (heading != NONE) {
      width = rows.get(heading).width();
    }
    int leading =
        isHeader
            ? heading + 1
            : Titles.withoutHeader(
                rows, width, heading == NONE ? lookalike(sample, width) : heading);
    List<SampleRow> data = sample.rowsOfWidth(width, leading);
    return new Layout(sample.separator(), width, header, leading, sample.startOf(leading), data);
  }

  private static BadInputException unreadable(Sample sample, Head head) throws IOException {
    String cause =
        sample.endsTooLong()
            ? "is longer than " + (RowReader.ROW_LIMIT >> 20) + " MB"
            : "has a quote that does not close its cell";
    return head.error(
        sample.startOf(0),
        "the first row " + cause,
        "Check that this is a table, with a line for each row.");
  }

  private List<Predicate<Sample>> tieBreakers() {
    return List.of(
        sample -> first != null && sample.separator() == first.separator(),
        sample -> sample.width() == format.columnNames().size(),
        sample -> isNamed(sample.rows().get(sample.firstOfWidth(sample.width()))),
        sample -> choices.readsNumbers() && sample.rows().stream().anyMatch(SampleRow::hasNumber));
  }

  /** Returns the index of the row that looks like a header and has only a title above it. */
  private int findHeading(Sample sample, int width) {
    List<SampleRow> rows = sample.rows();
    int heading = lastBelowTitle(sample, width, index -> isNamed(rows.get(index)));
    if (heading == NONE) {
      heading = lookalike(sample, width);
    }
    if (heading != NONE) {
      return heading;
    }
    boolean promised = Boolean.TRUE.equals(format.header());
    // A header rules even where most rows below it have another length.
    for (int index = 0; index < rows.size(); index++) {
      SampleRow row = rows.get(index);
      if (row.filled() >= Math.min(2, width) || isNamed(row)) {
        boolean odd = row.width() != width && !row.hasNumber() && hasNumbers(sample, width);
        if ((odd || isNamed(row) || promised) && isBelowTitle(sample, index)) {
          return index;
        }
        break;
      }
    }
    int firstRow = sample.firstOfWidth(width);
    return promised && firstRow < rows.size() ? firstRow : NONE;
  }

  /** Returns the index of a row that has a header's look, whatever its names. */
  private int lookalike(Sample sample, int width) {
    return lastBelowTitle(
        sample,
        width,
        index -> isAboveNumbers(sample, index) || sample.rows().get(index).hasYears());
  }

  private int lastBelowTitle(Sample sample, int width, IntPredicate looksRight) {
    for (int index = Math.min(sample.rows().size() - 1, MOST_TITLE_ROWS); index >= 0; index--) {
      if (sample.rows().get(index).width() == width
          && isBelowTitle(sample, index)
          && looksRight.test(index)) {
        return index;
      }
    }
    return NONE;
  }

  private boolean isBelowTitle(Sample sample, int index) {
    SampleRow heading = sample.rows().get(index);
    return Titles.isBelowTitle(sample, index, this::isNamed, column -> isKey(heading, column));
  }

  /** Refuses a first row that has both numbers and text above numbers, unless a name settles it. */
  private void refuseDoubt(Sample sample, int index, Head head) throws IOException {
    boolean seeksHeader = first == null ? choices.readsNumbers() : first.hasHeader();
    if (format.header() != null || !seeksHeader || index == sample.rows().size()) {
      return;
    }
    SampleRow row = sample.rows().get(index);
    boolean hasNumber = false;
    int text = NONE;
    for (int column : sample.numberColumnsBelow(index)) {
      hasNumber |= row.kinds().get(column).isNumber();
      if (text == NONE && row.kinds().get(column) == CellKind.TEXT && !isKey(row, column)) {
        text = column;
      }
    }
    if (hasNumber && text != NONE && !isNamed(row)) {
      throw head.error(
          row.start(),
          "the first row has numbers, but \"%s\" above those of column %s, so it may be a header or data"
              .formatted(Origin.shown(row.cells().get(text)), text + 1),
          "Say "
              + Setting.HEADER.setTo(true)
              + ", or "
              + Setting.HEADER.setTo(false)
              + " with "
              + Setting.SKIP_BAD_INPUT
              + " to pass over that cell.");
    }
  }

  private boolean isHeader(Sample sample, int index, Head head) throws IOException {
    SampleRow row = sample.rows().get(index);
    boolean expected = first != null && first.hasHeader();
    if (format.header() != null
        || isNamed(row)
        || ((choices.readsNumbers() || expected) && isAboveNumbers(sample, index))) {
      return true;
    }
    if ((first == null || expected) && row.hasYears()) {
      throw head.error(
          row.start(),
          "the years in the first row may be column names or values",
          "Say which, with "
              + Setting.HEADER.setTo(true)
              + " or "
              + Setting.HEADER.setTo(false)
              + ".");
    }
    return false;
  }

  /** Whether the row holds names that the job, or the first document, gives to columns. */
  private boolean isNamed(SampleRow row) {
    List<String> given = format.columnNames();
    // Keys such as "a" are too like names such as "A" for one match to show a header.
    if (!given.isEmpty() && row.filled() > 0 && matches(row, given) == row.filled()) {
      return true;
    }
    if (first != null) {
      int matches = row.cells().equals(first.header()) ? row.width() : matches(row, first.header());
      return 2 * matches > row.filled() || (!row.hasNumber() && matches(row, namesFor(row)) > 0);
    }
    return matches(row, namesFor(row)) > 0;
  }

  private List<String> namesFor(SampleRow row) {
    List<String> names = new ArrayList<>();
    for (String selector :
        format.columnNames().isEmpty() ? choices.selectors() : List.<String>of()) {
      // A year may be a name, but a small number past the last column is a mistake.
      if (Table.position(selector, Math.max(row.width(), 999)) < 0) {
        names.add(selector);
      }
    }
    return names;
  }

  private static int matches(SampleRow row, List<String> names) {
    int count = 0;
    for (int column = 0; column < row.width() && !names.isEmpty(); column++) {
      String cell = row.cells().get(column);
      count += !cell.isEmpty() && !Table.matching(names, cell).isEmpty() ? 1 : 0;
    }
    return count;
  }

  /** Whether the row has text above a column of numbers, or of cells that are yet to be filled. */
  private boolean isAboveNumbers(Sample sample, int index) {
    SampleRow row = sample.rows().get(index);
    List<SampleRow> below = sample.rowsOfWidth(row.width(), index + 1);
    // A header would name the columns of numbers too, where there are any.
    boolean mayBeUnfilled =
        !row.hasNumber()
            && (first == null || first.hasHeader())
            && sample.numberColumnsBelow(index).stream().allMatch(column -> isKey(row, column));
    for (int column = 0; column < row.width(); column++) {
      Balance cells = Balance.of(below, column);
      if (row.kinds().get(column) == CellKind.TEXT
          && !cells.isText()
          && (cells.numbers() > 0 || mayBeUnfilled)
          && !(row.hasNumber() && mayBeData(row, column))) {
        return true;
      }
    }
    return false;
  }

  /** Whether text above numbers is no reason to take a row that has numbers for a header. */
  private boolean mayBeData(SampleRow row, int column) {
    return row.cells().get(column).matches(FAILED_NUMBER)
        || (format.header() == null
            && ((first != null && !first.hasHeader()) || isKey(row, column)));
  }

  private boolean isKey(SampleRow row, int column) {
    List<String> names =
        !format.columnNames().isEmpty()
            ? format.columnNames()
            : first != null ? first.header() : row.cells();
    for (String key : choices.keys()) {
      int position = Table.position(key, row.width());
      if (position < 0 ? Table.matching(names, key).contains(column) : position == column) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasNumbers(Sample sample, int width) {
    return sample.rowsOfWidth(width, 0).stream().anyMatch(SampleRow::hasNumber);
  }
}
