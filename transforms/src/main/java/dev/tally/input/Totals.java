package dev.tally.input;

import dev.tally.bytes.ByteReader;
import dev.tally.bytes.ByteWriter;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a job read and passed over. Totals travel inside elements, because a runner's metrics also
 * count work that was retried.
 */
public final class Totals implements Serializable {
  /** How many of the places passed over are remembered. */
  public static final int PLACES_KEPT = 5;

  public static final Totals NONE = new Totals(new long[Count.values().length], List.of());

  private static final long serialVersionUID = 1L;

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
    SKIPPED_VALUES
  }

  private final long[] counts;
  private final List<Problem> skipped;

  private Totals(long[] counts, List<Problem> skipped) {
    this.counts = counts;
    this.skipped = skipped;
  }

  @SuppressWarnings("EnumOrdinal")
  public long get(Count count) {
    return counts[count.ordinal()];
  }

  /** Returns the first few places that were passed over, in input order. */
  public List<Problem> skipped() {
    return skipped;
  }

  @SuppressWarnings("EnumOrdinal")
  public Totals plus(Count count, long amount) {
    long[] sums = counts.clone();
    sums[count.ordinal()] += amount;
    return new Totals(sums, skipped);
  }

  public Totals plus(Problem passedOver) {
    return plus(new Totals(NONE.counts, List.of(passedOver)));
  }

  public Totals plus(Totals other) {
    long[] sums = new long[counts.length];
    Arrays.setAll(sums, index -> counts[index] + other.counts[index]);
    if (other.skipped.isEmpty()) {
      return new Totals(sums, skipped);
    }
    Stream<Problem> both = Stream.concat(skipped.stream(), other.skipped.stream());
    return new Totals(sums, both.sorted().distinct().limit(PLACES_KEPT).toList());
  }

  public void writeTo(ByteWriter out) {
    for (long count : counts) {
      out.putVarLong(count);
    }
    out.putVarLong(skipped.size());
    for (Problem problem : skipped) {
      problem.document().writeTo(out);
      out.putVarLong(problem.line()).putSized(problem.cause());
    }
  }

  public static Totals readFrom(ByteReader in) {
    long[] counts = new long[NONE.counts.length];
    for (int index = 0; index < counts.length; index++) {
      counts[index] = in.varLong();
    }
    List<Problem> skipped = new ArrayList<>();
    for (int left = in.varInt(); left > 0; left--) {
      skipped.add(new Problem(Document.readFrom(in), in.varLong(), in.sizedText()));
    }
    return new Totals(counts, List.copyOf(skipped));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Totals that
        && Arrays.equals(counts, that.counts)
        && skipped.equals(that.skipped);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(counts) + skipped.hashCode();
  }

  @Override
  public String toString() {
    return Arrays.toString(counts) + skipped;
  }
}
