package dev.tally.internal.keyed;

import dev.tally.input.Totals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Turns a shard's parcels into its result. Under a {@link Spill}, a shard whose keys outgrow a
 * thread's share of the heap is parted by more bits of their hash. Each part then gives a result,
 * as a shard of its own: the first under the shard's number, the others under unused ones.
 */
public record Reducer<ResultT>(Aggregator<ResultT> aggregator) {
  /** Leaves every part some of a receipt. */
  private static final int MOST_RANGES = 1 << 20;

  private static final int MOST_PARTS = 64;

  public void reduce(int shard, Sharding sharding, Iterable<Parcel> parcels, Consumer<ResultT> out)
      throws IOException {
    // Other runners may give the parcels only once, and a retry there might part them otherwise.
    reduce(shard, sharding, parcels, Spill.current() != null, out);
  }

  private void reduce(
      int shard,
      Sharding sharding,
      Iterable<Parcel> parcels,
      boolean partingHelps,
      Consumer<ResultT> out)
      throws IOException {
    boolean mayPart = partingHelps && sharding.ranges() <= MOST_RANGES / MOST_PARTS;
    Totals totals = Totals.NONE;
    long bytesAdded = 0;
    for (Parcel parcel : parcels) {
      if (mayPart && aggregator.bytesUsed() > Spill.tableBytes()) {
        aggregator.clear();
        int parts = (int) Math.min(MOST_PARTS, 2 + bytesOf(parcels) / (1 + bytesAdded));
        reduceInParts(shard, sharding.finer(parts), parcels, out);
        return;
      }
      aggregator.add(parcel);
      totals = totals.plus(parcel.totals());
      bytesAdded += parcel.keys().size();
    }
    ResultT result = aggregator.finish(shard, totals);
    aggregator.clear();
    out.accept(result);
  }

  private static long bytesOf(Iterable<Parcel> parcels) {
    long bytes = 0;
    for (Parcel parcel : parcels) {
      bytes += parcel.keys().size();
    }
    return bytes;
  }

  private void reduceInParts(
      int shard, Sharding finer, Iterable<Parcel> parcels, Consumer<ResultT> out)
      throws IOException {
    int count = finer.parts();
    int step = finer.ranges() / count;
    List<List<Parcel>> parts = Stream.<List<Parcel>>generate(ArrayList::new).limit(count).toList();
    Totals totals = Totals.NONE;
    for (Parcel parcel : parcels) {
      totals = totals.plus(parcel.totals());
      List<List<Packed>> keys = aggregator.split(parcel.keys().parts(), finer);
      for (int part = 0; part < count; part++) {
        Payload own = Payload.of(keys.get(part));
        parts.get(part).add(new Parcel(shard + part * step, Totals.NONE, parcel.notes(), own));
      }
    }
    // No hash parts one key, however large it is.
    boolean helped = parts.stream().filter(own -> bytesOf(own) > 0).count() > 1;
    for (int part = 0; part < count; part++) {
      List<Parcel> own = parts.get(part);
      Parcel first = own.get(0);
      Totals share = Receipts.share(totals, part, count);
      own.set(0, new Parcel(first.shard(), share, first.notes(), first.keys()));
      reduce(first.shard(), finer, own, helped, out);
      own.clear();
    }
  }
}
