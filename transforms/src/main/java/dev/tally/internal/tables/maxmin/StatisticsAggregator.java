package dev.tally.internal.tables.maxmin;

import dev.tally.input.BadInputException;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.errors.Setting;
import dev.tally.internal.errors.Wording;
import dev.tally.internal.keyed.Aggregator;
import dev.tally.internal.keyed.Packed;
import dev.tally.internal.keyed.Parcel;
import dev.tally.internal.keyed.Sharding;
import dev.tally.internal.tables.numbers.CellKind;
import dev.tally.internal.tables.records.Balance;
import dev.tally.internal.tables.records.Faults;
import dev.tally.internal.tables.records.Findings;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.tables.maxmin.ResultBag;
import dev.tally.tables.records.ColumnChoiceException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The reduce stage: merges a shard's statistics, and settles what needed the whole input. */
public final class StatisticsAggregator implements Aggregator<ResultBag> {
  private final Accumulators accumulators = new Accumulators(false);
  private @Nullable TableNotes notes;

  @Override
  public void add(Parcel parcel) {
    notes = notes == null ? new TableNotes(parcel.notes()) : notes;
    notes.add(parcel.notes());
    accumulators.merge(parcel.keys().parts());
  }

  @Override
  public long bytesUsed() {
    return accumulators.bytesUsed();
  }

  @Override
  public void clear() {
    accumulators.clear();
    notes = null;
  }

  @Override
  public List<List<Packed>> split(List<Packed> keys, Sharding sharding) {
    Accumulators content = new Accumulators(false);
    content.merge(keys);
    return content.pack(sharding);
  }

  /** The first shard throws the input's earliest error, if any. */
  @Override
  public ResultBag finish(int shard, Totals receipts) throws IOException {
    Plan plan = notes().plan;
    List<ValueStrand> used = new ArrayList<>();
    for (Strand strand : Strand.allOf(plan)) {
      if (plan.uses(strand.candidate(), balance(strand.candidate()))) {
        used.add(ValueStrand.of(strand, notes().evidence.get(strand.index()), accumulators));
      }
    }
    Totals totals = shard == 0 ? report(used).plus(receipts) : receipts;
    ResultSchema schema = schema();
    byte[] rows = new ResultWriter(plan, schema, used).write(accumulators.keys());
    return new ResultBag(
        shard, schema, rows, totals.plus(Count.DISTINCT, accumulators.keys().size()));
  }

  private TableNotes notes() {
    return Objects.requireNonNull(notes);
  }

  private Balance balance(int candidate) {
    Balance one = notes().evidence.get(new Strand(candidate, false).index()).balance();
    Balance other = notes().evidence.get(new Strand(candidate, true).index()).balance();
    return new Balance(one.numbers() + other.numbers(), one.texts() + other.texts());
  }

  private ResultSchema schema() {
    try {
      return notes()
          .plan
          .schema(
              IntStream.range(0, notes().plan.candidates().size())
                  .mapToObj(this::balance)
                  .toList());
    } catch (ColumnChoiceException shownLate) {
      throw new BadInputException(Wording.draftOf(shownLate), shownLate);
    }
  }

  private Totals report(List<ValueStrand> used) throws IOException {
    Findings findings = notes().findings;
    Faults faults = findings.badRows();
    long usable = 0;
    for (ValueStrand values : used) {
      usable += values.evidence().usableCells();
      findings.count(Count.SKIPPED_VALUES, values.evidence().collectBadCells(faults));
      findings.count(Count.MISSING_VALUES, values.evidence().count(CellKind.MISSING));
    }
    Totals totals = faults.report(findings.totals());
    for (ValueStrand values : used) {
      values.evidence().checkReadable(balance(values.strand().candidate()));
    }
    long rowsLeft = totals.get(Count.ROWS) + totals.get(Count.UNSAMPLED_ROWS);
    if (rowsLeft == 0 || (usable == 0 && totals.get(Count.SKIPPED_VALUES) > 0)) {
      totals.refuseIfSkipped();
    }
    Faults texts = new Faults();
    notes().evidence.forEach(cells -> texts.addAll(cells.places(CellKind.TEXT)));
    if (used.isEmpty() && !texts.isEmpty()) {
      throw texts
          .first()
          .locate()
          .toException(
              "No column besides the key is mostly numbers. Check "
                  + Setting.KEY
                  + " and "
                  + Setting.DELIMITER
                  + columnWithNumbers());
    }
    return totals;
  }

  private String columnWithNumbers() {
    return IntStream.range(0, notes().plan.candidates().size())
        .filter(candidate -> balance(candidate).numbers() > 0)
        .mapToObj(candidate -> notes().plan.candidates().get(candidate) + 1)
        .map(column ->
            ", or take the numbers that column %s has with %s %s."
                .formatted(column, Setting.VALUES.setTo(column), Setting.SKIP_BAD_INPUT))
        .findFirst()
        .orElse(".");
  }
}
