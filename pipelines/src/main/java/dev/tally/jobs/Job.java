package dev.tally.jobs;

import dev.tally.input.InputPlan;
import dev.tally.input.TextPiece;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.results.Result;
import dev.tally.runs.Scratch;
import java.io.IOException;
import org.apache.beam.sdk.values.PCollection;

/** One of the command's jobs: a chain of public transforms, and the way to read what it left. */
public interface Job {
  /** Returns the result's schema, as far as it is known before the job runs. */
  ResultSchema schema() throws IOException;

  /** Adds the job's steps, the last of which writes runs into {@code scratch}. */
  void applyTo(PCollection<TextPiece> text, Scratch scratch, Stages stages);

  /** Opens the result once the pipeline has ended, or throws if any of it is missing. */
  Result result(Scratch scratch, InputPlan input) throws IOException;
}
