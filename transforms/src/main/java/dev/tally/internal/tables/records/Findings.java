package dev.tally.internal.tables.records;

import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import java.io.Serializable;

/** What the reading of some pieces found: totals, and the earliest of the bad rows. */
public final class Findings implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Faults badRows = new Faults();
  private final Presumptions presumptions = new Presumptions();
  private Totals totals = Totals.NONE;

  public Totals totals() {
    return totals;
  }

  public Faults badRows() {
    return badRows;
  }

  public Presumptions presumptions() {
    return presumptions;
  }

  public void add(Totals more) {
    totals = totals.plus(more);
  }

  public void add(Findings other) {
    add(other.totals);
    badRows.addAll(other.badRows);
    presumptions.add(other.presumptions);
  }

  public void count(Count count, long amount) {
    totals = totals.plus(count, amount);
  }
}
