package dev.tally.internal.tables.numbers;

import dev.tally.internal.bytes.ByteWriter;
import java.math.BigDecimal;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Exact decimals of up to 17 digits and 31 decimals, each in one {@code long}.
 *
 * <p>A <i>code</i> holds the digits as a whole number, and below them the <i>scale</i>, the count
 * of decimals. So codes of one scale compare as their numbers do.
 */
public final class ShortDecimal {
  /** In place of a code: not a number of this kind. */
  public static final long NONE = Long.MIN_VALUE;

  public static final int MOST_DIGITS = 17;
  public static final int MOST_DECIMALS = 31;

  /** A number of up to eight digits can be {@link #padded} to this scale. */
  public static final int MOST_PADDING = MOST_DIGITS - 8;

  static final int SCALE_BITS = 5;
  private static final long[] TENS =
      LongStream.iterate(1, power -> 10 * power).limit(MOST_DIGITS + 1).toArray();
  private static final double[] TENTHS =
      IntStream.rangeClosed(0, MOST_DECIMALS).mapToDouble(scale -> Math.pow(10, -scale)).toArray();

  /** Far above the relative error of {@link #roughly}. */
  private static final double DOUBT = 1e-13;

  private ShortDecimal() {}

  public static long of(long unscaled, int scale) {
    return unscaled << SCALE_BITS | scale;
  }

  public static long unscaled(long code) {
    return code >> SCALE_BITS;
  }

  public static int scale(long code) {
    return (int) code & MOST_DECIMALS;
  }

  public static BigDecimal toBigDecimal(long code) {
    return BigDecimal.valueOf(unscaled(code), scale(code));
  }

  /** Compares two numbers exactly. */
  public static int compare(long one, long other) {
    if (scale(one) == scale(other)) {
      return Long.compare(one, other);
    }
    double gap = roughly(one) - roughly(other);
    if (Math.abs(gap) > DOUBT * Math.abs(roughly(one))) {
      return gap < 0 ? -1 : 1;
    }
    return toBigDecimal(one).compareTo(toBigDecimal(other));
  }

  /** Returns the smaller of two numbers, either of which may be {@link #NONE}. */
  public static long lesser(long one, long other) {
    return one == NONE || (other != NONE && compare(one, other) >= 0) ? other : one;
  }

  /** Returns the larger of two numbers, either of which may be {@link #NONE}. */
  public static long greater(long one, long other) {
    return one == NONE || (other != NONE && compare(one, other) <= 0) ? other : one;
  }

  /**
   * Adds trailing zeros to a number of up to eight digits, to reach a scale of at most {@link
   * #MOST_PADDING}. Anything else is returned as it is.
   */
  public static long padded(long code, int scale) {
    int zeros = scale - scale(code);
    return zeros >= 0 && Math.abs(unscaled(code)) < TENS[8]
        ? of(unscaled(code) * TENS[zeros], scale)
        : code;
  }

  /** Returns the number without trailing zeros among its decimals. */
  public static long stripped(long code) {
    long digits = unscaled(code);
    int scale = scale(code);
    for (; scale > 0 && digits % 10 == 0; scale--) {
      digits /= 10;
    }
    return of(digits, scale);
  }

  /** Appends the number in plain decimal, without trailing zeros. */
  public static void append(long code, ByteWriter out) {
    long shortest = stripped(code);
    if (shortest < 0) {
      out.put('-');
    }
    long digits = Math.abs(unscaled(shortest));
    int scale = scale(shortest);
    long one = TENS[Math.min(scale, MOST_DIGITS)];
    out.putDecimal(digits / one);
    if (scale > 0) {
      out.put('.').putDigits(digits % one, scale);
    }
  }

  static long ten(int power) {
    return TENS[power];
  }

  private static double roughly(long code) {
    return unscaled(code) * TENTHS[scale(code)];
  }
}
