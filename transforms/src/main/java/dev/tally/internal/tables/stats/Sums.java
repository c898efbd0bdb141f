package dev.tally.internal.tables.stats;

import dev.tally.internal.tables.numbers.ShortDecimal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Exact sums of {@link ShortDecimal}s for numbered keys, in flat arrays.
 *
 * <p>Numbers with different counts of decimals are summed apart, so none is ever rescaled. Small
 * numbers go into four longs a key. All else is spread over limbs of 32 bits in longs, so adding
 * needs no carry.
 */
final class Sums {
  private static final int COUNT = 0;
  private static final int DECIMALS = 1;
  private static final int SUM = 2;
  private static final int SQUARES = 3;
  private static final int STRIDE = 4;

  private static final int SUM_LIMBS = 2;
  private static final int LIMBS = SUM_LIMBS + 4;
  private static final long LIMB = 0xFFFF_FFFFL;

  private final long[][] smallByScale = new long[ShortDecimal.MOST_DECIMALS + 1][0];
  private final long[][] limbsByScale = new long[ShortDecimal.MOST_DECIMALS + 1][0];
  private int highestScale;
  private int lastScale;
  private long bytesUsed;

  /** Adds each code that is not {@code NONE} to the key beside it. */
  void addAll(int[] ids, long[] codes, int count) {
    for (int row = addUsual(ids, codes, 0, count);
        row < count;
        row = addUsual(ids, codes, row + 1, count)) {
      if (codes[row] != ShortDecimal.NONE) {
        add(ids[row], codes[row]);
      }
    }
  }

  /** Adds a number. There is room for 2^30 of them. */
  void add(int id, long code) {
    int scale = ShortDecimal.scale(code);
    lastScale = scale;
    int at = id * STRIDE;
    long[] small = reach(smallByScale, scale, at + STRIDE);
    if (!addIfSmall(small, at, ShortDecimal.unscaled(code))) {
      addToLimbs(id, scale, ShortDecimal.unscaled(code));
    }
    small[at + COUNT]++;
    if (small[at + DECIMALS] < scale) {
      int decimals = ShortDecimal.scale(ShortDecimal.stripped(code));
      small[at + DECIMALS] = Math.max(small[at + DECIMALS], decimals);
    }
  }

  Moments of(int id) {
    Moments all = Moments.NONE;
    int at = id * STRIDE;
    for (int scale = 0; scale <= highestScale; scale++) {
      long[] small = smallByScale[scale];
      if (at < small.length && small[at + COUNT] > 0) {
        BigDecimal sum = BigDecimal.valueOf(small[at + SUM], scale);
        BigDecimal squares = BigDecimal.valueOf(small[at + SQUARES], 2 * scale);
        long[] limbs = limbsByScale[scale];
        int first = id * LIMBS;
        if (first < limbs.length) {
          sum = sum.add(joined(limbs, first, first + SUM_LIMBS, scale));
          squares = squares.add(joined(limbs, first + SUM_LIMBS, first + LIMBS, 2 * scale));
        }
        all = all.plus(new Moments(small[at + COUNT], sum, squares, (int) small[at + DECIMALS]));
      }
    }
    return all;
  }

  long bytesUsed() {
    return bytesUsed;
  }

  /**
   * Adds small numbers of the last scale that bring nothing new, and returns the first other row.
   */
  private int addUsual(int[] ids, long[] codes, int from, int count) {
    int scale = lastScale;
    long[] small = smallByScale[scale];
    for (int row = from; row < count; row++) {
      int at = ids[row] * STRIDE;
      if (ShortDecimal.scale(codes[row]) != scale
          || at >= small.length
          || small[at + DECIMALS] < scale
          || !addIfSmall(small, at, ShortDecimal.unscaled(codes[row]))) {
        return row;
      }
      small[at + COUNT]++;
    }
    return count;
  }

  private static boolean addIfSmall(long[] small, int at, long digits) {
    long squares = small[at + SQUARES] + digits * digits;
    if (digits != (int) digits || squares < 0) {
      return false;
    }
    small[at + SQUARES] = squares;
    small[at + SUM] += digits;
    return true;
  }

  private void addToLimbs(int id, int scale, long digits) {
    int at = id * LIMBS;
    long[] limbs = reach(limbsByScale, scale, at + LIMBS);
    limbs[at] += digits & LIMB;
    limbs[at + 1] += digits >> 32;
    addUnsigned(limbs, at + SUM_LIMBS, digits * digits);
    addUnsigned(limbs, at + SUM_LIMBS + 2, Math.multiplyHigh(digits, digits));
  }

  private static void addUnsigned(long[] limbs, int at, long value) {
    limbs[at] += value & LIMB;
    limbs[at + 1] += value >>> 32;
  }

  private long[] reach(long[][] byScale, int scale, int end) {
    if (end > byScale[scale].length) {
      bytesUsed += Long.BYTES * (2L * end - byScale[scale].length);
      highestScale = Math.max(highestScale, scale);
      byScale[scale] = Arrays.copyOf(byScale[scale], 2 * end);
    }
    return byScale[scale];
  }

  private static BigDecimal joined(long[] limbs, int from, int to, int scale) {
    BigInteger whole = BigInteger.ZERO;
    for (int limb = to - 1; limb >= from; limb--) {
      whole = whole.shiftLeft(32).add(BigInteger.valueOf(limbs[limb]));
    }
    return new BigDecimal(whole, scale);
  }
}
