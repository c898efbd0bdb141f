package dev.tally.internal.tables.records;

import dev.tally.input.Document;
import dev.tally.input.Problem;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.pieces.Passage;
import dev.tally.internal.pieces.Selection;
import dev.tally.internal.rows.RecordScanner;
import dev.tally.internal.rows.Records;
import dev.tally.internal.rows.RowReader.Flaw;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stands between the scanner and a sink: applies the limit and the sample, and notes bad rows. */
final class RowGate implements RecordScanner.Receiver {
  private final TextPiece piece;
  private final Selection selection;
  private final RecordSink sink;
  private final Findings findings;
  private @Nullable Origin origin;
  private @Nullable Fault fatal;
  private long rowsLeft;
  private long taken;
  private long unsampled;
  private long bad;
  private long titles;

  RowGate(TextPiece piece, RecordSink sink, Findings findings) {
    this.piece = piece;
    this.selection = piece.selection();
    this.sink = sink;
    this.findings = findings;
    this.rowsLeft = selection.limit();
  }

  boolean isOpen() {
    return rowsLeft > 0;
  }

  /** Counts the rows above the data that no result shows, and notes the first few places. */
  void noteTitle(Passage passage, long offset, Origin of) throws IOException {
    int rows = of.layout().titleRows() + (of.hasStrayHeader() ? 1 : 0);
    findings.count(Count.TITLE_ROWS, rows);
    if (rows > 0 && titles++ < Totals.PLACES_KEPT) {
      String cause =
          of.hasStrayHeader()
              ? "a header, though the first file has none"
              : "a title of " + rows + (rows == 1 ? " row" : " rows");
      findings.add(
          Totals.NONE.plusTitle(new Problem(passage.document(), passage.lineAt(offset), cause)));
    }
  }

  void begin(Origin next) {
    origin = next;
    sink.begin(next);
  }

  @Override
  public boolean rows(Records records) throws IOException {
    records.truncate(rowsLeft);
    rowsLeft -= records.size();
    if (selection.samples()) {
      Document document = Objects.requireNonNull(origin).document();
      int all = records.size();
      records.retain(offset -> selection.keeps(document, offset));
      unsampled += all - records.size();
    }
    taken += records.size();
    return sink.accept(records) && isOpen();
  }

  @Override
  public boolean badRow(long offset, Flaw flaw, int cells) {
    rowsLeft--;
    bad++;
    if (flaw != Flaw.TOO_LONG && findings.badRows().isFull()) {
      return isOpen();
    }
    Fault fault = Objects.requireNonNull(origin).fault(offset, flaw, cells);
    boolean first = findings.badRows().isEmpty();
    findings.badRows().add(fault);
    boolean stops = !piece.skipsBadInput() && !sink.needsRest();
    // Nothing can be earlier than the first piece's first fault, so the others need not finish.
    if (flaw == Flaw.TOO_LONG || (stops && first && piece.index() == 0)) {
      fatal = fault;
    }
    return fatal == null && !stops && isOpen();
  }

  void finish() throws IOException {
    if (fatal != null) {
      throw fatal.toException();
    }
    findings.count(Count.ROWS, taken);
    findings.count(Count.UNSAMPLED_ROWS, unsampled);
    findings.count(Count.SKIPPED_ROWS, bad);
    sink.finish();
  }
}
