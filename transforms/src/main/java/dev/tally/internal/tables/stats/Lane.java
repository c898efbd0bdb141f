package dev.tally.internal.tables.stats;

import static dev.tally.internal.tables.numbers.ShortDecimal.NONE;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.tables.numbers.ShortDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The accumulators of one column for numbered keys. Short numbers are kept in flat arrays; all that
 * does not fit there is kept as a {@link Summary}.
 */
public final class Lane {
  /** The most numbers that a lane with sums may take. */
  public static final long CAPACITY = 1L << 30;

  // A key's form. Each but the last is also its count of numbers, whose width is in the bits above.
  private static final int EMPTY = 0;
  private static final int ONE_NUMBER = 1;
  private static final int TWO_NUMBERS = 2;
  private static final int SUMMARY = 3;
  private static final int FORM_BITS = 2;

  /**
   * These bits are clear in the difference of two codes that are in order and of one scale. If a
   * key's extremes are {@code NONE}, one of a number's differences from them is negative.
   */
  private static final long SIGN_AND_SCALE = Long.MIN_VALUE | ShortDecimal.MOST_DECIMALS;

  private static final int SUMMARY_BYTES = 400;
  private static final int CACHED_EXTREMES = 1 << 15;
  private static final int FETCHED_AT_ONCE = 256;

  private @Nullable Sums sums;

  /** Each key's smallest short number, then its largest. */
  private long[] extremes = {};

  private @Nullable Summary[] summaries = {};
  private long summaryBytes;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the fetches.
  private long fetched;

  public Lane(boolean withSums) {
    sums = withSums ? new Sums() : null;
  }

  /** Adds a {@link ShortDecimal} code. */
  public void add(int id, long code) {
    widen(id, code);
    if (sums != null) {
      sums.add(id, code);
    }
  }

  /** Adds each code that is not {@code NONE} to the key beside it. */
  public void addAll(int[] ids, long[] codes, int count) {
    fetch(ids, 0, count);
    widenAll(ids, codes, count);
    if (sums != null) {
      sums.addAll(ids, codes, count);
    }
  }

  public void add(int id, Summary summary) {
    if (id >= summaries.length) {
      summaries = Arrays.copyOf(summaries, 2 * id + 2);
    }
    summaryBytes += summaries[id] == null ? SUMMARY_BYTES : 0;
    summaries[id] = Summary.merge(summaries[id], summary);
  }

  /** Returns the smallest short number, or {@code NONE}. */
  public long min(int id) {
    return 2 * id < extremes.length ? extremes[2 * id] : NONE;
  }

  /** Returns the largest short number, or {@code NONE}. */
  public long max(int id) {
    return 2 * id < extremes.length ? extremes[2 * id + 1] : NONE;
  }

  /** Whether those two are all there is to know of a key. */
  public boolean isFlat(int id) {
    return sums == null && (id >= summaries.length || summaries[id] == null);
  }

  /** Returns all that is known of a key, or null if it has no numbers. */
  public @Nullable Summary summary(int id) {
    Summary rest = id < summaries.length ? summaries[id] : null;
    if (min(id) == NONE) {
      return rest;
    }
    Summary flat =
        Summary.of(
            ShortDecimal.toBigDecimal(min(id)),
            ShortDecimal.toBigDecimal(max(id)),
            sums == null ? Moments.NONE : sums.of(id));
    return Summary.merge(flat, rest);
  }

  public long bytesUsed(int keys) {
    return 2L * Long.BYTES * keys + summaryBytes + (sums == null ? 0 : sums.bytesUsed());
  }

  /** Forgets all keys, of which there are so many. */
  public void clear(int keys) {
    Arrays.fill(extremes, 0, Math.min(extremes.length, 2 * keys), NONE);
    summaries = new Summary[0];
    summaryBytes = 0;
    sums = sums == null ? null : new Sums();
  }

  /** Writes what is known of a key, for another lane to {@link #merge}. */
  public void writeTo(int id, ByteWriter out) {
    Summary summary = isFlat(id) ? null : summary(id);
    long min = min(id);
    long max = max(id);
    if (summary != null) {
      summary.writeTo(out.put(SUMMARY));
    } else if (min == NONE) {
      out.put(EMPTY);
    } else {
      int width = Math.max(width(min), width(max));
      int form = (min == max ? ONE_NUMBER : TWO_NUMBERS) | width << FORM_BITS;
      out.put(form).putSigned(min, width);
      if (min != max) {
        out.putSigned(max, width);
      }
    }
  }

  /** Merges in what {@link #writeTo} wrote for each of these keys. */
  public void merge(int[] ids, ByteReader in) {
    for (int first = 0; first < ids.length; first += FETCHED_AT_ONCE) {
      int end = Math.min(ids.length, first + FETCHED_AT_ONCE);
      fetch(ids, first, end);
      for (int at = first; at < end; at++) {
        merge(ids[at], in);
      }
    }
  }

  private void merge(int id, ByteReader in) {
    int form = in.varInt();
    if (form == SUMMARY) {
      add(id, Summary.readFrom(in));
    } else {
      for (int left = form % (1 << FORM_BITS); left > 0; left--) {
        widen(id, in.signed(form >> FORM_BITS));
      }
    }
  }

  /** Brings the keys' extremes into the processor's cache side by side, where they are many. */
  private void fetch(int[] ids, int from, int to) {
    if (extremes.length > CACHED_EXTREMES) {
      long sum = 0;
      for (int at = from; at < to; at++) {
        sum += extremes[Math.min(2 * ids[at], extremes.length - 1)];
      }
      fetched = sum;
    }
  }

  private void widenAll(int[] ids, long[] codes, int count) {
    for (int row = firstOutside(ids, codes, 0, count);
        row < count;
        row = firstOutside(ids, codes, row + 1, count)) {
      if (codes[row] != NONE) {
        widen(ids[row], codes[row]);
      }
    }
  }

  /** Passes the numbers that plainly lie between their key's extremes, as nearly all do. */
  private int firstOutside(int[] ids, long[] codes, int from, int count) {
    long[] known = extremes;
    for (int row = from; row < count; row++) {
      int at = 2 * ids[row];
      if (at >= known.length - 1
          || (((codes[row] - known[at]) | (known[at + 1] - codes[row])) & SIGN_AND_SCALE) != 0) {
        return row;
      }
    }
    return count;
  }

  private void widen(int id, long code) {
    int at = 2 * id;
    long[] known = at < extremes.length ? extremes : grow(at);
    long min = known[at] == NONE ? code : known[at];
    long max = known[at] == NONE ? code : known[at + 1];
    boolean oneScale = ShortDecimal.scale((code ^ min) | (code ^ max)) == 0;
    known[at] = oneScale ? Math.min(min, code) : ShortDecimal.lesser(min, code);
    known[at + 1] = oneScale ? Math.max(max, code) : ShortDecimal.greater(max, code);
  }

  private static int width(long code) {
    return ByteWriter.signedWidth(code);
  }

  private long[] grow(int at) {
    int old = extremes.length;
    extremes = Arrays.copyOf(extremes, 2 * at + 2);
    Arrays.fill(extremes, old, extremes.length, NONE);
    return extremes;
  }
}
