package dev.tally.internal.tables.records;

import dev.tally.internal.tables.numbers.CellKind;
import java.util.ArrayList;
import java.util.List;

/**
 * One of a document's first rows.
 *
 * @param start its offset
 * @param cells none if the row is malformed
 * @param blankAbove how many cells the blank row just before it has; 0 if there is none
 */
public record SampleRow(long start, List<String> cells, List<CellKind> kinds, int blankAbove) {
  public int width() {
    return cells.size();
  }

  int filled() {
    int count = 0;
    for (String cell : cells) {
      count += cell.isEmpty() ? 0 : 1;
    }
    return count;
  }

  int firstFilled() {
    int column = 0;
    while (column < width() && cells.get(column).isEmpty()) {
      column++;
    }
    return column;
  }

  boolean hasNumber() {
    for (CellKind kind : kinds) {
      if (kind.isNumber()) {
        return true;
      }
    }
    return false;
  }

  /** Whether the row's numbers are two or more years, each next to the one before. */
  boolean hasYears() {
    List<Integer> years = years();
    int step = years.size() < 2 ? 0 : years.get(1) - years.get(0);
    for (int index = 2; index < years.size(); index++) {
      if (years.get(index) - years.get(index - 1) != step) {
        return false;
      }
    }
    return Math.abs(step) == 1;
  }

  /** Returns the row's numbers if all of them could be years, and else none. */
  List<Integer> years() {
    List<Integer> years = new ArrayList<>();
    for (int column = 0; column < width(); column++) {
      if (kinds.get(column).isNumber()) {
        String cell = Names.strip(cells.get(column));
        if (!cell.matches("(1[5-9]|2[01])[0-9][0-9]")) {
          return List.of();
        }
        years.add(Integer.valueOf(cell));
      }
    }
    return List.copyOf(years);
  }
}
