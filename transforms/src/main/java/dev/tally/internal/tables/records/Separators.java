package dev.tally.internal.tables.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.input.BadInputException;
import dev.tally.input.Document;
import dev.tally.internal.errors.Setting;
import dev.tally.internal.rows.RowReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chooses a document's separator by trying each usual one on its first rows. */
public final class Separators {
  /** How Excel's optional first line, such as "sep=;", starts. */
  static final String DECLARATION = "sep=";

  private Separators() {}

  public static byte[] usualAnd(@Nullable Character another) {
    return ((another == null ? "" : another) + RowReader.USUAL_SEPARATORS).getBytes(UTF_8);
  }

  public static String name(byte separator) {
    return separator == '\t' ? "tab" : "'" + (char) separator + "'";
  }

  /**
   * Returns the first rows as the best separator cuts them.
   *
   * @param tieBreakers what else speaks for a separator, strongest first
   */
  static Sample choose(
      Head head, @Nullable Character known, long rowsNeeded, List<Predicate<Sample>> tieBreakers)
      throws IOException {
    List<Sample> samples = new ArrayList<>();
    List<Sample> tables = new ArrayList<>();
    for (byte separator :
        known == null ? head.look(Separators::candidates) : new byte[] {(byte) (char) known}) {
      Sample sample = head.look(text -> Sample.of(text, separator, rowsNeeded));
      samples.add(sample);
      if (sample.isTable()) {
        tables.add(sample);
      }
    }
    if (tables.size() == 1) {
      return tables.get(0);
    }
    if (tables.isEmpty()) {
      return Collections.max(samples, Comparator.comparingLong(Separators::splitRows));
    }
    return breakTie(tables, head.document(), tieBreakers);
  }

  private static byte[] candidates(InputStream text) throws IOException {
    String start = new String(text.readNBytes(DECLARATION.length() + 2), UTF_8);
    boolean declared = start.matches(DECLARATION + "[,;\t|][\r\n]");
    return declared ? new byte[] {(byte) start.charAt(DECLARATION.length())} : usualAnd(null);
  }

  private static Sample breakTie(
      List<Sample> tables, Document document, List<Predicate<Sample>> tieBreakers) {
    List<Sample> left =
        prefer(tables, one -> tables.stream().allMatch(other -> splitsFirstRow(one, other)));
    int fewest = left.stream().mapToInt(Sample::misfits).min().orElseThrow();
    left = prefer(left, sample -> sample.misfits() == fewest);
    left = prefer(left, Separators::leavesNoQuotes);
    for (Predicate<Sample> tieBreaker : tieBreakers) {
      left = prefer(left, tieBreaker);
    }
    if (left.size() > 1) {
      String one = name(left.get(0).separator());
      String other = name(left.get(1).separator());
      throw new BadInputException(
          "%s: its first rows can be separated by %s or by %s\n"
                  .formatted(document.name(), one, other)
              + "Say which, with %s or %s."
                  .formatted(
                      Setting.DELIMITER.setTo((char) left.get(0).separator()),
                      Setting.DELIMITER.setTo((char) left.get(1).separator())));
    }
    return left.get(0);
  }

  private static List<Sample> prefer(List<Sample> samples, Predicate<Sample> test) {
    List<Sample> passing = samples.stream().filter(test).toList();
    return passing.isEmpty() ? samples : passing;
  }

  /** Whether one reading splits the row with which another's table starts, below any title. */
  private static boolean splitsFirstRow(Sample one, Sample other) {
    long start = other.startOf(other.firstOfWidth(other.width()));
    return one.rows().stream().anyMatch(row -> row.start() == start && row.width() >= 2);
  }

  /** A separator that stands inside quoted cells cuts them into halves with one quote each. */
  private static boolean leavesNoQuotes(Sample sample) {
    return sample.rows().stream()
        .flatMap(row -> row.cells().stream())
        .noneMatch(cell -> cell.contains("\""));
  }

  private static long splitRows(Sample sample) {
    return sample.rows().stream().filter(row -> row.width() >= 2).count();
  }
}
