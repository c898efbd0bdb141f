package dev.tally.tables;

import dev.tally.internal.beam.Steps;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.beam.sdk.coders.KvCoder;
import org.apache.beam.sdk.transforms.Combine;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;

/** {@link MaxMinPerKey} for pairs of keys and values. */
final class ExtremesOfValues<K, V>
    extends PTransform<PCollection<KV<K, V>>, PCollection<KV<K, Extremes<V>>>> {
  private static final long serialVersionUID = 1L;

  private final Comparator<? super V> order;

  ExtremesOfValues(Comparator<? super V> order) {
    super("MaxMinPerKey");
    this.order = order;
  }

  @Override
  public PCollection<KV<K, Extremes<V>>> expand(PCollection<KV<K, V>> pairs) {
    if (!(pairs.getCoder() instanceof KvCoder<K, V> coder)) {
      throw new IllegalArgumentException("The input needs a KvCoder, but has " + pairs.getCoder());
    }
    return pairs
        .apply(Combine.perKey(new ExtremesFn<V>(order)))
        .apply(
            "Drop keys without values",
            Steps.emit(
                KvCoder.of(coder.getKeyCoder(), new ExtremesCoder<>(coder.getValueCoder())),
                ExtremesOfValues::emitIfPresent));
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    builder.add(DisplayData.item("order", order.getClass()));
  }

  private static <K, V> void emitIfPresent(
      KV<K, Optional<Extremes<V>>> pair, Consumer<KV<K, Extremes<V>>> out) {
    pair.getValue().ifPresent(extremes -> out.accept(KV.of(pair.getKey(), extremes)));
  }
}
