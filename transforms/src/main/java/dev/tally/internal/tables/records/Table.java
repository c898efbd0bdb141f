package dev.tally.internal.tables.records;

import dev.tally.input.BadInputException;
import dev.tally.input.Document;
import dev.tally.internal.errors.Setting;
import dev.tally.tables.records.ColumnChoiceException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The columns of a whole input, as its first document has them. They are counted from 0. */
public final class Table {
  /** In place of a column that a document lacks. */
  public static final int ABSENT = -1;

  private static final int NAMES_SHOWN = 40;

  private final Document document;
  private final Layout layout;
  private final List<String> names;

  Table(Document document, Layout layout, List<String> givenNames) {
    this.document = document;
    this.layout = layout;
    if (givenNames.isEmpty()) {
      names = layout.hasHeader() ? layout.header() : Collections.nCopies(layout.width(), "");
    } else if (givenNames.size() == layout.width()) {
      names = givenNames;
    } else {
      throw new BadInputException(
          "%s: its rows have %s cells, but %s columns were named\n"
                  .formatted(document.name(), layout.width(), givenNames.size())
              + "Give "
              + Setting.COLUMN_NAMES
              + " one name for each, or check "
              + Setting.DELIMITER
              + ".");
    }
  }

  /** Returns the first document that has rows. */
  public Document document() {
    return document;
  }

  public boolean hasHeader() {
    return layout.hasHeader();
  }

  /** Returns a name for each column; empty for one that has none. */
  public List<String> names() {
    return names;
  }

  /** Returns how a column's first cells divide into numbers and text. */
  public Balance firstCells(int column) {
    return Balance.of(layout.sample(), column);
  }

  /** Returns a column as messages call it: "column 2" or "column 2 (temp)". */
  public static String describe(int column, String name) {
    return "column " + (column + 1) + (name.isEmpty() ? "" : " (" + name + ")");
  }

  /** Finds a column by its number from 1, or by its name in any case. */
  public int find(String selector, Setting setting) {
    int position = position(selector, names.size());
    if (position >= 0) {
      return position;
    }
    List<Integer> matches = matching(names, selector);
    if (matches.size() == 1 && !Names.strip(selector).isEmpty()) {
      return matches.get(0);
    }
    if (matches.size() > 1 && !Names.strip(selector).isEmpty()) {
      throw new ColumnChoiceException(
          "%s: \"%s\" is ambiguous in %s. Choose column %s or %s by its number."
              .formatted(
                  setting, selector, document.name(), matches.get(0) + 1, matches.get(1) + 1));
    }
    List<String> known =
        (hasHeader() || !names.get(0).isEmpty() ? names : firstRow())
            .stream().filter(name -> !name.isEmpty()).limit(NAMES_SHOWN).toList();
    throw new ColumnChoiceException(
        "%s: %s has no column \"%s\". Its %s: %s\nChoose by name, or by a number from 1 to %s."
            .formatted(
                setting,
                document.name(),
                selector,
                names.get(0).isEmpty() ? "first row is" : "columns are",
                String.join(", ", known),
                names.size()));
  }

  Layout layout() {
    return layout;
  }

  /** Returns where each column stands in another document: by name if it has a header. */
  int[] positionsIn(Layout other) {
    List<String> wanted = hasHeader() ? layout.header() : names;
    int[] positions = new int[names.size()];
    boolean byName = other.hasHeader() && !other.header().equals(wanted);
    for (int column = 0; byName && column < positions.length; column++) {
      // Of several columns with one name, the second is found as the second.
      int namesake = matching(wanted, wanted.get(column)).indexOf(column);
      List<Integer> found = matching(other.header(), wanted.get(column));
      positions[column] = namesake < found.size() ? found.get(namesake) : ABSENT;
      byName =
          hasHeader() || (positions[column] != ABSENT && other.header().size() == names.size());
    }
    for (int column = 0; !byName && column < positions.length; column++) {
      positions[column] = column;
    }
    return positions;
  }

  /** Returns the column that a selector gives by number, or -1 if it is a name. */
  static int position(String selector, int width) {
    String trimmed = Names.strip(selector);
    int number = trimmed.matches("[0-9]{1,9}") ? Integer.parseInt(trimmed) : 0;
    return number <= width ? number - 1 : -1;
  }

  /** Returns the columns that have this name: spelled exactly so, or else in any case. */
  public static List<Integer> matching(List<String> names, String name) {
    String wanted = Names.canonical(name);
    String caseless = Names.caseless(wanted);
    List<Integer> exact = new ArrayList<>();
    List<Integer> anyCase = new ArrayList<>();
    for (int column = 0; column < names.size(); column++) {
      String candidate = Names.canonical(names.get(column));
      if (Names.caseless(candidate).equals(caseless)) {
        (candidate.equals(wanted) ? exact : anyCase).add(column);
      }
    }
    return exact.isEmpty() ? anyCase : exact;
  }

  private List<String> firstRow() {
    return layout.sample().isEmpty() ? List.of() : layout.sample().get(0).cells();
  }
}
