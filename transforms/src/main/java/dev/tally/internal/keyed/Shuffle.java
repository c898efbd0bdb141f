package dev.tally.internal.keyed;

import dev.tally.internal.beam.Reused;
import dev.tally.internal.beam.Steps;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.KvCoder;
import org.apache.beam.sdk.coders.VarIntCoder;
import org.apache.beam.sdk.transforms.GroupByKey;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;

/** The steps of a keyed aggregation: parcels are made, grouped by shard, and merged. */
public record Shuffle(
    int shards,
    PCollection<KV<Integer, Parcel>> scattered,
    PCollection<KV<Integer, Iterable<Parcel>>> grouped) {

  /** Shuffles the parcels that {@code scatter} makes of each element, for so many shards. */
  public static <InT> Shuffle of(
      PCollection<InT> input, int shards, Steps.Expansion<InT, Parcel> scatter) {
    PCollection<KV<Integer, Parcel>> scattered =
        input.apply(
            "Scatter",
            Steps.emit(
                KvCoder.of(VarIntCoder.of(), new ParcelCoder()),
                (element, out) ->
                    scatter.expand(element, parcel -> out.accept(KV.of(parcel.shard(), parcel)))));
    return new Shuffle(shards, scattered, scattered.apply("Shuffle", GroupByKey.create()));
  }

  /** Returns each shard's result. Each thread has an aggregator of its own. */
  public <OutT> PCollection<OutT> merge(
      Coder<OutT> coder, Reused.Factory<Aggregator<OutT>> aggregators) {
    int count = shards;
    Reused<Reducer<OutT>> reducer = new Reused<>(() -> new Reducer<>(aggregators.create()));
    return grouped.apply(
        "Merge",
        Steps.emit(
            coder,
            (shard, out) ->
                reducer.get().reduce(shard.getKey(), Sharding.into(count), shard.getValue(), out)));
  }
}
