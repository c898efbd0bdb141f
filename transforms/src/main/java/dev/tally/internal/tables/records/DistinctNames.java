package dev.tally.internal.tables.records;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives each column of a result a name of its own. */
public final class DistinctNames {
  private DistinctNames() {}

  /** Calls a column without a name "column3", and a name that comes again, in any case, "min_2". */
  public static List<String> of(List<String> wanted) {
    Set<String> given = new HashSet<>();
    wanted.forEach(name -> given.add(Names.caseless(name)));
    Set<String> taken = new HashSet<>();
    List<String> names = new ArrayList<>();
    for (String own : wanted) {
      String base = own.isEmpty() ? "column" + (names.size() + 1) : own;
      String name = base;
      for (int n = 2;
          taken.contains(Names.caseless(name))
              || (!name.equals(own) && given.contains(Names.caseless(name)));
          n++) {
        name = base + "_" + n;
      }
      taken.add(Names.caseless(name));
      names.add(name);
    }
    return names;
  }
}
