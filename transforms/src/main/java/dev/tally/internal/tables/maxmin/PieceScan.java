package dev.tally.internal.tables.maxmin;

import dev.tally.input.Totals;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.keyed.Packed;
import dev.tally.internal.keyed.Parcel;
import dev.tally.internal.keyed.Payload;
import dev.tally.internal.keyed.Receipts;
import dev.tally.internal.keyed.Sharding;
import dev.tally.internal.keyed.TableBudget;
import dev.tally.internal.rows.Records;
import dev.tally.internal.tables.numbers.NumberReader;
import dev.tally.internal.tables.numbers.PlainNumbers;
import dev.tally.internal.tables.records.Faults;
import dev.tally.internal.tables.records.Findings;
import dev.tally.internal.tables.records.Origin;
import dev.tally.internal.tables.records.RecordSink;
import dev.tally.internal.tables.stats.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The map stage: accumulates one piece's rows by key, and gives each shard its parcels. */
public final class PieceScan implements RecordSink {
  private final Plan plan;
  private final boolean isFirstPiece;
  private final Findings findings;
  private final int shards;
  private final TableBudget budget;
  private final Consumer<Parcel> out;
  private final List<ColumnScan> columns = new ArrayList<>();
  private final int[] keyPositions;
  private final ByteWriter joinedKeys = new ByteWriter();
  private final Accumulators accumulators;
  private final Payload planNote;
  private final Receipts receipts = new Receipts();
  private @Nullable Origin origin;
  private int[] ids = {};
  private long rowsHeld;

  /** Parcels leave whenever the accumulators outgrow the budget, and at the end. */
  public PieceScan(
      Plan plan,
      boolean isFirstPiece,
      Findings findings,
      int shards,
      long memoryBudget,
      Consumer<Parcel> out) {
    this.plan = plan;
    this.isFirstPiece = isFirstPiece;
    this.findings = findings;
    this.shards = shards;
    this.budget = new TableBudget(memoryBudget);
    this.out = out;
    this.planNote = TableNotes.of(plan);
    this.keyPositions = new int[plan.keys().size()];
    this.accumulators = new Accumulators(plan.request().needsSums());
    NumberReader reader = new NumberReader(plan.request().format().decimalMark());
    PlainNumbers numbers = new PlainNumbers();
    for (Strand strand : Strand.allOf(plan)) {
      columns.add(new ColumnScan(plan, strand, reader, numbers));
    }
  }

  @Override
  public void begin(Origin next) {
    origin = next;
    for (int key = 0; key < keyPositions.length; key++) {
      keyPositions[key] = next.require(plan.keys().get(key));
    }
    for (ColumnScan column : columns) {
      column.begin(next);
    }
  }

  @Override
  public boolean accept(Records records) {
    ids = ids.length < records.size() ? new int[2 * records.size()] : ids;
    if (keyPositions.length == 1) {
      accumulators
          .keys()
          .find(records.bytes(), records.boundsOf(keyPositions[0]), records.size(), ids);
    } else {
      findJoinedKeys(records);
    }
    for (ColumnScan column : columns) {
      column.scan(records, Objects.requireNonNull(origin), ids, accumulators);
    }
    rowsHeld += records.size();
    if (budget.isExceededBy(accumulators.bytesUsed()) || rowsHeld > Lane.CAPACITY) {
      flush(shard -> planNote, receipts.next());
    }
    return true;
  }

  /** An earlier cell, here or in another piece, may be the first error. Its column will tell. */
  @Override
  public boolean needsRest() {
    Faults earlier = new Faults();
    columns.forEach(column -> column.evidence().collectBadCells(earlier));
    return !earlier.isEmpty() || (!isFirstPiece && plan.request().values().isEmpty());
  }

  private void findJoinedKeys(Records records) {
    int[] bounds = new int[2 * records.size()];
    joinedKeys.clear();
    for (int row = 0; row < records.size(); row++) {
      bounds[2 * row] = joinedKeys.size();
      for (int position : keyPositions) {
        joinedKeys.put(records.bytes(), records.start(row, position), records.end(row, position));
        joinedKeys.put(0);
      }
      bounds[2 * row + 1] = joinedKeys.truncate(joinedKeys.size() - 1).size();
    }
    accumulators.keys().find(joinedKeys.array(), bounds, records.size(), ids);
  }

  @Override
  public void finish() {
    List<Evidence> evidence = columns.stream().map(ColumnScan::evidence).toList();
    Payload counts = TableNotes.withCounts(planNote, evidence);
    Payload places = TableNotes.withPlaces(counts, evidence, findings);
    flush(shard -> shard == 0 ? places : counts, receipts.last());
  }

  private void flush(IntFunction<Payload> notesOfShard, Totals receipt) {
    List<List<Packed>> packed = accumulators.pack(Sharding.into(shards));
    accumulators.clear();
    rowsHeld = 0;
    Parcel.deal(
        packed,
        notesOfShard,
        receipt,
        out.andThen(parcel -> budget.noteSent(parcel.keys().size())));
  }
}
