package dev.tally.internal.tables.records;

import dev.tally.input.Totals;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The earliest few of any number of faults. */
public final class Faults implements Serializable {
  private static final long serialVersionUID = 1L;

  private final List<Fault> earliest = new ArrayList<>();

  public boolean isEmpty() {
    return earliest.isEmpty();
  }

  /** Whether a fault that comes after all these would be dropped. */
  public boolean isFull() {
    return earliest.size() == Totals.PLACES_KEPT;
  }

  public Fault first() {
    return earliest.get(0);
  }

  public void add(Fault fault) {
    earliest.add(fault);
    Collections.sort(earliest);
    if (earliest.size() > Totals.PLACES_KEPT) {
      earliest.remove(Totals.PLACES_KEPT);
    }
  }

  public void addAll(Faults other) {
    for (Fault fault : other.earliest) {
      add(fault);
    }
  }

  /**
   * Throws the earliest fault or, where bad input is passed over, returns the totals with these
   * places in them.
   */
  public Totals report(Totals totals) throws IOException {
    Totals reported = totals;
    for (Fault fault : earliest) {
      if (!fault.piece().skipsBadInput()) {
        throw fault.toException();
      }
      reported = reported.plus(fault.locate());
    }
    return reported;
  }
}
