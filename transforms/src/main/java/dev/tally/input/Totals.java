package dev.tally.input;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.errors.Setting;
import dev.tally.internal.keyed.Receipts;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What a job read and passed over. Totals travel inside elements, because a runner's metrics also
 * count work that was retried.
 */
public final class Totals implements Serializable {
  /** How many of the places passed over are remembered. */
  public static final int PLACES_KEPT = 5;

  public static final Totals NONE =
      new Totals(new long[Count.values().length], List.of(), List.of());

  private static final long serialVersionUID = 1L;
  private static final String NOTHING_LEFT =
      "Nothing is left after "
          + Setting.SKIP_BAD_INPUT
          + ". Run without it to see how else to read the input.";

  /** The things that are counted. */
  public enum Count {
    /** Says nothing of the input: see {@link Receipts}. */
    RECEIPTS,
    DOCUMENTS,
    /** Lines or table rows taken. */
    ROWS,
    WORDS,
    /** Distinct words or keys. */
    DISTINCT,
    MISSING_VALUES,
    SKIPPED_BYTES,
    SKIPPED_ROWS,
    SKIPPED_VALUES,
    /** Rows above a table's header. */
    TITLE_ROWS,
    /** Links and special files that a folder, glob or archive holds, and that are not read. */
    FILES_PASSED_OVER,
    /** Table rows that the sample did not take. */
    UNSAMPLED_ROWS
  }

  private final long[] counts;
  private final List<Problem> skipped;
  private final List<Problem> passedOver;

  private Totals(long[] counts, List<Problem> skipped, List<Problem> passedOver) {
    this.passedOver = passedOver;
    this.counts = counts;
    this.skipped = skipped;
  }

  @SuppressWarnings("EnumOrdinal")
  public long get(Count count) {
    return counts[count.ordinal()];
  }

  /** Returns the first few places of bad input that was skipped, in input order. */
  public List<Problem> skipped() {
    return skipped;
  }

  /** Returns the first few titles and files that were passed over, in input order. */
  public List<Problem> passedOver() {
    return passedOver;
  }

  /** For a job that has nothing left: throws if it skipped bad input. */
  public void refuseIfSkipped() {
    if (!skipped.isEmpty()) {
      throw skipped.get(0).toException(NOTHING_LEFT);
    }
  }

  @SuppressWarnings("EnumOrdinal")
  public Totals plus(Count count, long amount) {
    long[] sums = counts.clone();
    sums[count.ordinal()] += amount;
    return new Totals(sums, skipped, passedOver);
  }

  public Totals plus(Problem skippedPlace) {
    return plus(new Totals(NONE.counts, List.of(skippedPlace), List.of()));
  }

  public Totals plus(Totals other) {
    long[] sums = new long[counts.length];
    Arrays.setAll(sums, index -> counts[index] + other.counts[index]);
    return new Totals(
        sums, earliest(skipped, other.skipped), earliest(passedOver, other.passedOver));
  }

  /** Notes the place of a title that was passed over. */
  public Totals plusTitle(Problem place) {
    return plus(new Totals(NONE.counts, List.of(), List.of(place)));
  }

  /** Counts a file that was passed over, and notes why. */
  public Totals plusFile(Document file, String reason) {
    return plus(new Totals(NONE.counts, List.of(), List.of(new Problem(file, 0, reason))))
        .plus(Count.FILES_PASSED_OVER, 1);
  }

  public void writeTo(ByteWriter out) {
    for (long count : counts) {
      out.putVarLong(count);
    }
    for (List<Problem> places : List.of(skipped, passedOver)) {
      out.putVarLong(places.size());
      for (Problem problem : places) {
        problem.document().writeTo(out);
        out.putVarLong(problem.line()).putSized(problem.cause());
      }
    }
  }

  public static Totals readFrom(ByteReader in) {
    long[] counts = new long[NONE.counts.length];
    for (int index = 0; index < counts.length; index++) {
      counts[index] = in.varLong();
    }
    return new Totals(counts, readPlaces(in), readPlaces(in));
  }

  private static List<Problem> readPlaces(ByteReader in) {
    List<Problem> places = new ArrayList<>();
    for (int left = in.varInt(); left > 0; left--) {
      places.add(new Problem(Document.readFrom(in), in.varLong(), in.sizedText()));
    }
    return List.copyOf(places);
  }

  private static List<Problem> earliest(List<Problem> some, List<Problem> more) {
    return more.isEmpty()
        ? some
        : Stream.concat(some.stream(), more.stream())
            .sorted()
            .distinct()
            .limit(PLACES_KEPT)
            .toList();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Totals that
        && Arrays.equals(counts, that.counts)
        && skipped.equals(that.skipped)
        && passedOver.equals(that.passedOver);
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(counts), skipped, passedOver);
  }

  @Override
  public String toString() {
    return Arrays.toString(counts) + skipped + passedOver;
  }
}
