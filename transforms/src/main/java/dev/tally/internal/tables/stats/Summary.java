package dev.tally.internal.tables.stats;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.tables.stats.Statistic;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept of one or more numbers of any length. Summaries merge in any order and grouping
 * to the same result.
 */
public final class Summary {
  private static final byte[] NO_ROW = {};

  private final BigDecimal min;
  private final BigDecimal max;
  private final Moments moments;

  /** The rows that hold the extremes, where wanted. Their byte order is input order. */
  private final byte[] minRow;

  private final byte[] maxRow;

  private Summary(BigDecimal min, BigDecimal max, Moments moments, byte[] minRow, byte[] maxRow) {
    this.min = min;
    this.max = max;
    this.moments = moments;
    this.minRow = minRow;
    this.maxRow = maxRow;
  }

  /** Summarises one number, with or without its sums. */
  public static Summary of(BigDecimal value, boolean withSums) {
    return of(value, value, withSums ? Moments.of(value) : Moments.NONE);
  }

  /** Summarises one number and keeps its row for as long as it is the minimum, or the maximum. */
  public static Summary ofRow(BigDecimal value, Statistic extreme, byte[] row) {
    boolean low = extreme == Statistic.MIN;
    return new Summary(value, value, Moments.NONE, low ? row : NO_ROW, low ? NO_ROW : row);
  }

  static Summary of(BigDecimal min, BigDecimal max, Moments moments) {
    return new Summary(min, max, moments, NO_ROW, NO_ROW);
  }

  /** Merges two summaries, either of which may be absent. */
  public static @Nullable Summary merge(@Nullable Summary one, @Nullable Summary other) {
    return one == null || other == null ? (one == null ? other : one) : one.plus(other);
  }

  public Summary plus(Summary other) {
    Summary low = wins(other.min.compareTo(min), minRow, other.minRow) ? this : other;
    Summary high = wins(max.compareTo(other.max), maxRow, other.maxRow) ? this : other;
    return new Summary(low.min, high.max, moments.plus(other.moments), low.minRow, high.maxRow);
  }

  /** Returns a statistic, or null for the deviation of one number. */
  public @Nullable BigDecimal get(Statistic statistic) {
    return switch (statistic) {
      case MIN -> min;
      case MAX -> max;
      case COUNT -> BigDecimal.valueOf(moments.count());
      case SUM -> moments.sum();
      case MEAN -> moments.mean();
      case STDDEV -> moments.count() < 2 ? null : moments.deviation();
    };
  }

  /** Returns a statistic in plain decimal without trailing zeros; empty if it has no value. */
  public String text(Statistic statistic) {
    BigDecimal value = get(statistic);
    return value == null ? "" : value.stripTrailingZeros().toPlainString();
  }

  /** Returns the earliest row that holds the minimum, or the maximum. */
  public ByteReader row(Statistic extreme) {
    return new ByteReader(extreme == Statistic.MIN ? minRow : maxRow);
  }

  /** Returns the summary of numbers like 1.234, had their mark grouped thousands. */
  public Summary timesThousand() {
    return new Summary(
        min.movePointRight(3), max.movePointRight(3), moments.timesThousand(), minRow, maxRow);
  }

  public void writeTo(ByteWriter out) {
    write(min, out);
    write(max, out);
    out.putSized(minRow, 0, minRow.length).putSized(maxRow, 0, maxRow.length);
    out.putVarLong(moments.count());
    if (moments.count() > 0) {
      write(moments.sum(), out);
      write(moments.squares(), out);
      out.putVarLong(moments.decimals());
    }
  }

  public static Summary readFrom(ByteReader in) {
    BigDecimal min = readNumber(in);
    BigDecimal max = readNumber(in);
    byte[] minRow = readBytes(in);
    byte[] maxRow = readBytes(in);
    long count = in.varLong();
    Moments moments =
        count == 0 ? Moments.NONE : new Moments(count, readNumber(in), readNumber(in), in.varInt());
    return new Summary(min, max, moments, minRow, maxRow);
  }

  /** On a tie the earlier row wins, and any row wins over none. */
  private static boolean wins(int lead, byte[] row, byte[] otherRow) {
    if (lead != 0) {
      return lead > 0;
    }
    return otherRow.length == 0 || (row.length > 0 && Arrays.compareUnsigned(row, otherRow) <= 0);
  }

  // A number that fits a long is read back as one, which keeps BigDecimal on its fast path.
  private static void write(BigDecimal number, ByteWriter out) {
    BigInteger digits = number.unscaledValue();
    boolean small = digits.bitLength() < Long.SIZE;
    ZigZag.write(2L * number.scale() + (small ? 0 : 1), out);
    if (small) {
      ZigZag.write(digits.longValue(), out);
    } else {
      byte[] bytes = digits.toByteArray();
      out.putSized(bytes, 0, bytes.length);
    }
  }

  private static BigDecimal readNumber(ByteReader in) {
    long head = ZigZag.read(in);
    int scale = (int) (head >> 1);
    return (head & 1) == 0
        ? BigDecimal.valueOf(ZigZag.read(in), scale)
        : new BigDecimal(new BigInteger(readBytes(in)), scale);
  }

  private static byte[] readBytes(ByteReader in) {
    int start = in.skipSized();
    return start == in.position() ? NO_ROW : Arrays.copyOfRange(in.array(), start, in.position());
  }
}
