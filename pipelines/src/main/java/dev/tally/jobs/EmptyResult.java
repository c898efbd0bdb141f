package dev.tally.jobs;

import dev.tally.input.InputPlan;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import java.io.IOException;
import org.apache.commons.io.function.IOPredicate;

/** Tells a result that skipping emptied from one that a sample or a filter did. */
final class EmptyResult {
  private EmptyResult() {}

  /**
   * Throws if bad input was skipped and nothing else is there. To find that out it reads the input
   * again, up to the first piece that holds something.
   */
  static void check(Totals totals, InputPlan input, IOPredicate<TextPiece> holdsSomething)
      throws IOException {
    if (totals.skipped().isEmpty()) {
      return;
    }
    for (TextPiece piece : input.pieces()) {
      if (holdsSomething.test(piece.withoutSample())) {
        return;
      }
    }
    totals.refuseIfSkipped();
  }
}
