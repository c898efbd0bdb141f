package dev.tally.internal.tables.maxmin;

import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.keyed.TableBudget;
import dev.tally.internal.keyed.Receipts;
import dev.tally.internal.rows.Records;
import dev.tally.internal.tables.numbers.NumberReader;
import dev.tally.internal.tables.records.Faults;
import dev.tally.internal.tables.records.Findings;
import dev.tally.internal.tables.records.Origin;
import dev.tally.internal.tables.records.RecordSink;
import dev.tally.internal.tables.records.Table;
import dev.tally.internal.tables.records.TableReader;
import dev.tally.internal.tables.stats.Lane;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The map stage: accumulates one piece's rows by key, and gives each shard its bags. */
public final class PieceScan implements RecordSink {
  private final Plan plan;
  private final boolean isFirstPiece;
  private final int shards;
  private final TableBudget budget;
  private final BiConsumer<Integer, Bag> out;
  private final List<ColumnScan> columns = new ArrayList<>();
  private final int[] keyPositions;
  private final ByteWriter joinedKeys = new ByteWriter();
  private final Accumulators accumulators;
  private final Receipts receipts = new Receipts();
  private @Nullable Origin origin;
  private int[] ids = {};
  private long rowsHeld;

  private PieceScan(
      Plan plan,
      boolean isFirstPiece,
      int shards,
      long memoryBudget,
      BiConsumer<Integer, Bag> out) {
    this.plan = plan;
    this.isFirstPiece = isFirstPiece;
    this.shards = shards;
    this.budget = new TableBudget(memoryBudget);
    this.out = out;
    this.keyPositions = new int[plan.keys().size()];
    this.accumulators = new Accumulators(plan.request().needsSums());
    NumberReader reader = new NumberReader(plan.request().format().decimalMark());
    for (Strand strand : Strand.allOf(plan)) {
      columns.add(new ColumnScan(plan, strand, reader));
    }
  }

  /** Scans a piece. Bags leave whenever the accumulators outgrow the budget, and at the end. */
  public static void run(
      TextPiece piece,
      TableReader reader,
      Request request,
      int shards,
      long memoryBudget,
      BiConsumer<Integer, Bag> out)
      throws IOException {
    Optional<Table> table = reader.table(piece);
    if (table.isPresent()) {
      Plan plan = Plan.of(request, table.get());
      PieceScan scan = new PieceScan(plan, piece.index() == 0, shards, memoryBudget, out);
      Findings findings = new Findings();
      reader.read(piece, table.get(), scan, findings);
      scan.flush(
          scan.columns.stream().map(ColumnScan::evidence).toList(), findings, scan.receipts.last());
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
      flush(List.of(), new Findings(), receipts.next());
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

  /** Every shard needs the counts to decide by. Only the first reports, so it gets the rest. */
  private void flush(List<Evidence> evidence, Findings findings, Totals receipt) {
    byte[][] packed = accumulators.pack(shards);
    accumulators.clear();
    Stream.of(packed).forEach(bytes -> budget.noteSent(bytes.length));
    rowsHeld = 0;
    out.accept(
        0, new Bag(packed[0], new Bag.Notes(plan, evidence, findings, receipt).serialized()));
    List<Evidence> counts = evidence.stream().map(Evidence::countsOnly).toList();
    byte[] notes = new Bag.Notes(plan, counts, new Findings(), receipt).serialized();
    for (int shard = 1; shard < shards; shard++) {
      out.accept(shard, new Bag(packed[shard], notes));
    }
  }
}
