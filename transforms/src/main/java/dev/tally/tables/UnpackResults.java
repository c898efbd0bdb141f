package dev.tally.tables;

import dev.tally.internal.beam.Steps;
import dev.tally.internal.tables.schema.Column;
import dev.tally.tables.maxmin.ResultBag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.beam.sdk.coders.KvCoder;
import org.apache.beam.sdk.coders.ListCoder;
import org.apache.beam.sdk.coders.SerializableCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;

/**
 * Turns the packed results of {@link MaxMinPerKey} into one element for each key: the key's cells,
 * and its {@link KeyResult}. Elements stay in their windows, and no bags give no elements.
 */
public final class UnpackResults
    extends PTransform<PCollection<ResultBag>, PCollection<KV<List<String>, KeyResult>>> {
  private static final long serialVersionUID = 1L;

  private UnpackResults() {}

  public static UnpackResults perKey() {
    return new UnpackResults();
  }

  @Override
  public PCollection<KV<List<String>, KeyResult>> expand(PCollection<ResultBag> bags) {
    return bags.apply(
        Steps.emit(
            KvCoder.of(ListCoder.of(StringUtf8Coder.of()), SerializableCoder.of(KeyResult.class)),
            UnpackResults::unpack));
  }

  private static void unpack(ResultBag bag, Consumer<KV<List<String>, KeyResult>> out) {
    List<Column> columns = bag.schema().columns();
    bag.forEach((key, cells) -> {
      Map<String, String> named = new LinkedHashMap<>();
      for (int cell = 0; cell < columns.size(); cell++) {
        if (!columns.get(cell).isKey()) {
          named.put(columns.get(cell).name(), cells.get(cell));
        }
      }
      out.accept(KV.of(key, new KeyResult(named)));
    });
  }
}
