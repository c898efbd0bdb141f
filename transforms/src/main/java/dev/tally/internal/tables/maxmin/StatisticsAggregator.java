package dev.tally.internal.tables.maxmin;

import dev.tally.input.BadInputException;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.errors.Setting;
import dev.tally.internal.errors.Wording;
import dev.tally.internal.tables.numbers.CellKind;
import dev.tally.internal.tables.records.Balance;
import dev.tally.internal.tables.records.Faults;
import dev.tally.internal.tables.records.Findings;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.tables.maxmin.ResultBag;
import dev.tally.tables.records.ColumnChoiceException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The reduce stage: merges a shard's bags, and settles what needed the whole input. */
public final class StatisticsAggregator {
  private final Plan plan;
  private final Accumulators accumulators;
  private final List<Evidence> evidence = new ArrayList<>();
  private final Findings findings = new Findings();
  private Totals receipts = Totals.NONE;

  /** Memory that the merges of one thread use in turn. */
  public static final class Buffers {
    private final Accumulators accumulators = new Accumulators(false);
    private byte[] serialized = {};
    private Bag.@Nullable Notes notes;

    /** All but the last of a piece's bags have the same notes, and reading them is slow. */
    private Bag.Notes notesOf(Bag bag) {
      if (notes == null || !Arrays.equals(serialized, bag.serializedNotes)) {
        serialized = bag.serializedNotes;
        notes = bag.notes();
      }
      return notes;
    }
  }

  private StatisticsAggregator(Plan plan, Accumulators accumulators) {
    this.plan = plan;
    this.accumulators = accumulators;
    Strand.allOf(plan).forEach(strand -> evidence.add(new Evidence()));
  }

  /** Returns the shard's results. The first shard throws the input's earliest error, if any. */
  public static ResultBag run(int shard, Iterable<Bag> bags, Buffers buffers) throws IOException {
    @Nullable StatisticsAggregator merge = null;
    for (Bag bag : bags) {
      Bag.Notes notes = buffers.notesOf(bag);
      merge = merge == null ? new StatisticsAggregator(notes.plan(), buffers.accumulators) : merge;
      merge.add(notes);
      merge.accumulators.merge(bag.packed);
    }
    ResultBag results = Objects.requireNonNull(merge).finish(shard);
    buffers.accumulators.clear();
    return results;
  }

  private void add(Bag.Notes notes) {
    if (!notes.plan().equals(plan)) {
      throw new BadInputException(
          "Tables with different columns met in one window: %s and %s\n"
                  .formatted(plan.names(), notes.plan().names())
              + "Read them with one ReadText, which matches columns by name.");
    }
    findings.add(notes.findings());
    receipts = receipts.plus(notes.receipt());
    for (int strand = 0; strand < notes.evidence().size(); strand++) {
      evidence.get(strand).add(notes.evidence().get(strand));
    }
  }

  private ResultBag finish(int shard) throws IOException {
    List<ValueStrand> used = new ArrayList<>();
    for (Strand strand : Strand.allOf(plan)) {
      if (plan.uses(strand.candidate(), balance(strand.candidate()))) {
        used.add(ValueStrand.of(strand, evidence.get(strand.index()), accumulators));
      }
    }
    Totals totals = shard == 0 ? report(used).plus(receipts) : receipts;
    ResultSchema schema = schema();
    byte[] rows = new ResultWriter(plan, schema, used).write(accumulators.keys());
    return new ResultBag(
        shard, schema, rows, totals.plus(Count.DISTINCT, accumulators.keys().size()));
  }

  private Balance balance(int candidate) {
    Balance one = evidence.get(new Strand(candidate, false).index()).balance();
    Balance other = evidence.get(new Strand(candidate, true).index()).balance();
    return new Balance(one.numbers() + other.numbers(), one.texts() + other.texts());
  }

  private ResultSchema schema() {
    try {
      return plan.schema(
          IntStream.range(0, plan.candidates().size()).mapToObj(this::balance).toList());
    } catch (ColumnChoiceException shownLate) {
      throw new BadInputException(Wording.draftOf(shownLate), shownLate);
    }
  }

  private Totals report(List<ValueStrand> used) throws IOException {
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
    if (totals.get(Count.ROWS) == 0 || (usable == 0 && totals.get(Count.SKIPPED_VALUES) > 0)) {
      totals.refuseIfSkipped();
    }
    Faults texts = new Faults();
    evidence.forEach(cells -> texts.addAll(cells.places(CellKind.TEXT)));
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
    return IntStream.range(0, plan.candidates().size())
        .filter(candidate -> balance(candidate).numbers() > 0)
        .mapToObj(candidate -> plan.candidates().get(candidate) + 1)
        .map(column ->
            ", or take the numbers that column %s has with %s %s."
                .formatted(column, Setting.VALUES.setTo(column), Setting.SKIP_BAD_INPUT))
        .findFirst()
        .orElse(".");
  }
}
