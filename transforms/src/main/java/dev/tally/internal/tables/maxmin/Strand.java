package dev.tally.internal.tables.maxmin;

import dev.tally.internal.tables.records.Origin;
import java.util.ArrayList;
import java.util.List;

/**
 * A candidate column in the files that are separated by semicolons, or in all the others. Each of
 * the two shows its own decimal mark, because semicolons are what spreadsheets write where the
 * comma is decimal.
 */
record Strand(int candidate, boolean semicolons) {
  /** Returns the plan's strands in the order of their indexes. */
  static List<Strand> allOf(Plan plan) {
    List<Strand> strands = new ArrayList<>();
    for (int candidate = 0; candidate < plan.candidates().size(); candidate++) {
      strands.add(new Strand(candidate, false));
      strands.add(new Strand(candidate, true));
    }
    return strands;
  }

  int index() {
    return 2 * candidate + (semicolons ? 1 : 0);
  }

  boolean runsThrough(Origin origin) {
    return semicolons == origin.hasSemicolons();
  }
}
