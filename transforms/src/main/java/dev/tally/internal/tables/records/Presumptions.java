package dev.tally.internal.tables.records;

import dev.tally.internal.tables.numbers.CellKind;
import java.io.IOException;
import java.io.Serializable;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/**
 * Where a job that streams took a number like 1.234 to have a decimal point, because the first rows
 * showed no mark, and where later rows of the same column show a decimal comma.
 */
public final class Presumptions implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Map<Integer, Fault> points = new TreeMap<>();
  private final Map<Integer, Fault> commas = new TreeMap<>();

  void note(int column, CellKind kind, Fault place) {
    keepEarliest(kind == CellKind.COMMA ? commas : points, column, place);
  }

  void add(Presumptions other) {
    other.points.forEach((column, place) -> keepEarliest(points, column, place));
    other.commas.forEach((column, place) -> keepEarliest(commas, column, place));
  }

  /** Throws if a presumption proved wrong. */
  public void check() throws IOException {
    for (Map.Entry<Integer, Fault> point : points.entrySet()) {
      Fault comma = commas.get(point.getKey());
      if (comma != null) {
        Fault unclear = point.getValue();
        throw unclear.locate().toException("See also " + comma.locate() + "\n" + unclear.wayOut());
      }
    }
  }

  private static void keepEarliest(Map<Integer, Fault> places, int column, Fault place) {
    places.merge(column, place, BinaryOperator.minBy(Fault::compareTo));
  }
}
