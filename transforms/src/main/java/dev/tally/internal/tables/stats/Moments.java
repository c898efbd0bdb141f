package dev.tally.internal.tables.stats;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * Exact sums over some numbers. What is derived from them is rounded once, half to even, so it does
 * not depend on the order of adding.
 *
 * @param squares the sum of the squares
 * @param decimals the most decimals that any of the numbers has, trailing zeros aside
 */
record Moments(long count, BigDecimal sum, BigDecimal squares, int decimals) {
  static final Moments NONE = new Moments(0, BigDecimal.ZERO, BigDecimal.ZERO, 0);

  private static final int EXTRA_DECIMALS = 6;

  static Moments of(BigDecimal value) {
    int decimals = Math.max(0, value.stripTrailingZeros().scale());
    return new Moments(1, value, value.multiply(value), decimals);
  }

  Moments plus(Moments other) {
    if (count == 0 || other.count == 0) {
      return count == 0 ? other : this;
    }
    return new Moments(
        count + other.count,
        sum.add(other.sum),
        squares.add(other.squares),
        Math.max(decimals, other.decimals));
  }

  /** Returns the sums that the numbers would have without their three decimals' mark. */
  Moments timesThousand() {
    return new Moments(count, sum.movePointRight(3), squares.movePointRight(6), 0);
  }

  BigDecimal mean() {
    return sum.divide(BigDecimal.valueOf(count), decimals + EXTRA_DECIMALS, RoundingMode.HALF_EVEN);
  }

  /** Returns the sample's standard deviation, of two numbers or more. */
  BigDecimal deviation() {
    int scale = decimals + EXTRA_DECIMALS;
    BigDecimal size = BigDecimal.valueOf(count);
    BigDecimal spread = squares.multiply(size).subtract(sum.multiply(sum));
    BigInteger pairs = BigInteger.valueOf(count).multiply(BigInteger.valueOf(count - 1));
    // The root of four times the variance counts half units of the last decimal.
    BigInteger[] fourfold =
        spread.movePointRight(2 * scale).toBigIntegerExact().shiftLeft(2).divideAndRemainder(pairs);
    BigInteger[] halves = fourfold[0].sqrtAndRemainder();
    boolean exact = fourfold[1].signum() == 0 && halves[1].signum() == 0;
    BigInteger units = halves[0].shiftRight(1);
    boolean up = halves[0].testBit(0) && (!exact || units.testBit(0));
    return new BigDecimal(up ? units.add(BigInteger.ONE) : units, scale);
  }
}
