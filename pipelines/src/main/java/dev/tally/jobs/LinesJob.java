package dev.tally.jobs;

import dev.tally.input.InputPlan;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.bytes.Swar;
import dev.tally.internal.pieces.Cut;
import dev.tally.internal.pieces.Passage;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.internal.text.LineEnds;
import dev.tally.results.Result;
import dev.tally.runs.Runs;
import dev.tally.runs.Scratch;
import dev.tally.runs.TextRows;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.beam.sdk.values.PCollection;

/** Copies the chosen lines. They stream through one buffer, so a line may be of any length. */
public final class LinesJob implements Job {
  @Override
  public ResultSchema schema() {
    return TextRows.SCHEMA;
  }

  @Override
  public void applyTo(PCollection<TextPiece> text, Scratch scratch, Stages stages) {
    text.apply(
        "WriteLines",
        Steps.forEach(
            piece -> Runs.save(scratch, piece.index(), out -> new Copier(out).copy(piece))));
  }

  @Override
  public Result result(Scratch scratch, InputPlan input) throws IOException {
    Runs runs = Runs.collect(scratch, input.pieces().size());
    Totals totals = runs.totals();
    if (!runs.notes(Boolean.class).contains(true)) {
      EmptyResult.check(totals, input, LinesJob::hasText);
    }
    String summary = Amounts.of(totals.get(Count.ROWS), "line");
    return new Result(schema(), new TextRows(runs.paths()), totals, summary);
  }

  private static boolean hasText(TextPiece piece) throws IOException {
    Copier copier = new Copier(OutputStream.nullOutputStream());
    copier.copy(piece);
    return copier.hasText;
  }

  private static final class Copier {
    private static final int BUFFER_SIZE = 256 << 10;

    private final OutputStream out;
    private final byte[] buffer = new byte[BUFFER_SIZE];
    private int size;
    private long lines;
    private boolean hasText;

    Copier(OutputStream out) {
      this.out = out;
    }

    /** The report notes whether the piece has more than white space. */
    Runs.Report copy(TextPiece piece) throws IOException {
      Totals totals = piece.read(this::copy);
      out.write(buffer, 0, size);
      return new Runs.Report(totals.plus(Count.ROWS, lines), hasText);
    }

    private boolean copy(Passage passage) throws IOException {
      LineEnds ends = new LineEnds();
      boolean inLine = false;
      try (InputStream text = passage.open(Cut.LINE)) {
        for (int count; (count = read(text)) >= 0; ) {
          int end = ends.normalize(buffer, size, size + count);
          inLine = end > size && buffer[end - 1] != '\n';
          for (int at = size; !hasText && at < end; at++) {
            hasText = !Swar.isSpace(buffer[at]);
          }
          size = end;
        }
      }
      lines += ends.count();
      if (inLine) {
        buffer[size++] = '\n';
        lines++;
      }
      return true;
    }

    /** Reads into the buffer's free part, which is never less than half of it. */
    private int read(InputStream text) throws IOException {
      if (size > BUFFER_SIZE / 2) {
        out.write(buffer, 0, size);
        size = 0;
      }
      return text.read(buffer, size, BUFFER_SIZE - size);
    }
  }
}
