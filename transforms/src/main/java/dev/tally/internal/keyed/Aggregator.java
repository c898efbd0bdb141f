package dev.tally.internal.keyed;

import dev.tally.input.Totals;
import java.io.IOException;
import java.util.List;

/**
 * Merges the states of keys, one shard after another. It takes whole parcels, so its loops are its
 * own. The result must not depend on the parcels' order, nor on how the input was cut into them.
 */
public interface Aggregator<ResultT> {
  /** Merges in a parcel's notes and keys. */
  void add(Parcel parcel);

  /** Returns the memory that the keys so far need, for comparing with a budget. */
  long bytesUsed();

  /** Returns the result of all that was added, whose totals are these. */
  ResultT finish(int shard, Totals totals) throws IOException;

  /** Forgets all that was added. */
  void clear();

  /** Returns the keys of each part. A key's part is the same in every group. */
  List<List<Packed>> split(List<Packed> keys, Sharding sharding);
}
