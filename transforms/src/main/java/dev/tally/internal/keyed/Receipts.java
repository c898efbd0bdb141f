package dev.tally.internal.keyed;

import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;

/**
 * Proof that all of a piece came through a shuffle. Each bag that the piece gives a shard is worth
 * one, and the last is worth the rest of {@link #WHOLE_PIECE}, so a shard that misses any bag sums
 * too little. Each shard's sum stands alone, because a retry may fill its bags differently.
 */
public final class Receipts {
  /** More than the bags of any piece. */
  public static final long WHOLE_PIECE = 1L << 28;

  private long left = WHOLE_PIECE;

  /** Returns the receipt for a bag that others will follow. */
  public Totals next() {
    left--;
    return worth(1);
  }

  /** Returns the receipt for the piece's last bag. */
  public Totals last() {
    return worth(left);
  }

  /** Returns a bag's receipt without its other totals, for the shards that need no more. */
  static Totals in(Totals totals) {
    return worth(totals.get(Count.RECEIPTS));
  }

  /**
   * Returns what one of a shard's parts reports: an equal share of the receipts, the first the
   * rest.
   */
  static Totals share(Totals totals, int part, int parts) {
    long each = totals.get(Count.RECEIPTS) / parts;
    return part == 0 ? totals.plus(Count.RECEIPTS, -each * (parts - 1)) : worth(each);
  }

  private static Totals worth(long amount) {
    return Totals.NONE.plus(Count.RECEIPTS, amount);
  }
}
