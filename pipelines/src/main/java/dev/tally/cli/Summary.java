package dev.tally.cli;

import dev.tally.input.Problem;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.jobs.Amounts;
import dev.tally.results.ControlCharacters;
import dev.tally.results.Result;
import java.util.ArrayList;
import java.util.List;

/** What the user is told after a job: what was passed over, and one line of totals. */
final class Summary {
  private Summary() {}

  /** Takes also what was passed over in listing the input. */
  static List<String> of(Result result, Totals listing) {
    Totals totals = result.totals().plus(listing);
    List<String> passedOver = new ArrayList<>();
    addIfAny(passedOver, totals.get(Count.FILES_PASSED_OVER), "file");
    addIfAny(passedOver, totals.get(Count.TITLE_ROWS), "title row");
    List<String> skipped = new ArrayList<>();
    addIfAny(skipped, totals.get(Count.SKIPPED_BYTES), "invalid byte");
    addIfAny(skipped, totals.get(Count.SKIPPED_ROWS), "bad row");
    addIfAny(skipped, totals.get(Count.SKIPPED_VALUES), "bad value");
    List<String> lines = new ArrayList<>();
    addPlaces(lines, "passed over", passedOver, totals.passedOver());
    addPlaces(lines, "skipped", skipped, totals.skipped());
    lines.add("tally: " + result.summary());
    return lines;
  }

  private static void addIfAny(List<String> phrases, long count, String noun) {
    if (count > 0) {
      phrases.add(Amounts.of(count, noun));
    }
  }

  private static void addPlaces(
      List<String> lines, String verb, List<String> amounts, List<Problem> places) {
    if (!amounts.isEmpty()) {
      lines.add("tally: " + verb + " " + String.join(" and ", amounts) + ", first at:");
      places.forEach(
          place -> lines.add("  " + ControlCharacters.escape(OptionNames.fillIn(place.draft()))));
    }
  }
}
