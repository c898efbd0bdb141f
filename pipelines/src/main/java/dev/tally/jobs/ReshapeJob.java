package dev.tally.jobs;

import dev.tally.input.InputPlan;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.tables.records.Findings;
import dev.tally.internal.tables.records.RowSource;
import dev.tally.internal.tables.records.Table;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.results.Result;
import dev.tally.results.Template;
import dev.tally.runs.Runs;
import dev.tally.runs.Scratch;
import dev.tally.runs.TextRows;
import dev.tally.tables.records.TableFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.Optional;
import org.apache.beam.sdk.values.PCollection;
import org.jspecify.annotations.Nullable;

/** {@code tally reshape}: each row through a template, in input order. */
public final class ReshapeJob implements Job {
  /** None for an input without rows. */
  private final @Nullable Reshaper reshaper;

  /** Looks at the input's first rows, and refuses a template that they rule out. */
  public ReshapeJob(Template template, TableFormat format, InputPlan input) throws IOException {
    RowSource rows = RowSource.ofText(format, template.names());
    Optional<Table> table = rows.table(input.pieces().get(0));
    this.reshaper =
        table.isEmpty()
            ? null
            : new Reshaper(rows, format, template.bindNames(table.get().names(), 0));
  }

  @Override
  public ResultSchema schema() {
    return TextRows.SCHEMA;
  }

  @Override
  public void applyTo(PCollection<TextPiece> text, Scratch scratch, Stages stages) {
    Reshaper worker = reshaper;
    if (worker != null) {
      text.apply("Fill template", Steps.forEach(piece -> worker.save(piece, scratch)));
    }
  }

  @Override
  public Result result(Scratch scratch, InputPlan input) throws IOException {
    Runs runs = Runs.collect(scratch, reshaper == null ? 0 : input.pieces().size());
    Findings findings = new Findings();
    runs.notes(Findings.class).forEach(findings::add);
    Totals totals = findings.badRows().report(runs.totals());
    findings.presumptions().check();
    if (reshaper != null && totals.get(Count.ROWS) == 0) {
      EmptyResult.check(totals, input, reshaper::givesRows);
    }
    String summary = Amounts.of(totals.get(Count.ROWS), "row");
    return new Result(schema(), new TextRows(runs.paths()), totals, summary);
  }

  /** The part that runs on workers. Their faults come back to be sorted, and the earliest told. */
  private record Reshaper(RowSource rows, TableFormat format, Template.Bound template)
      implements Serializable {

    void save(TextPiece piece, Scratch scratch) {
      Runs.save(scratch, piece.index(), out -> fill(piece, out));
    }

    boolean givesRows(TextPiece piece) throws IOException {
      return fill(piece, OutputStream.nullOutputStream()).totals().get(Count.ROWS) > 0;
    }

    private Runs.Report fill(TextPiece piece, OutputStream out) throws IOException {
      Findings findings =
          rows.read(
              piece,
              (table, found) ->
                  new TemplateFiller(
                      template, format.decimalMark(), piece.skipsBadInput(), found, out));
      return new Runs.Report(findings.totals(), findings);
    }
  }
}
