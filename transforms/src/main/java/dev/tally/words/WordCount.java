package dev.tally.words;

import dev.tally.internal.beam.RecordSchemas;
import dev.tally.internal.beam.Steps;
import java.io.Serializable;
import org.apache.beam.sdk.schemas.annotations.DefaultSchema;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;

/**
 * A word and its count, with a Beam schema. {@link WordBags#toWordCounts} gives them from bags.
 *
 * @param document the document's name; empty for a word counted over the whole input
 */
@DefaultSchema(RecordSchemas.class)
public record WordCount(String document, String word, long count) implements Serializable {
  /** Converts the counts of the everyday forms, one for one. */
  public static PTransform<PCollection<KV<String, Long>>, PCollection<WordCount>> fromPairs() {
    return Steps.emit(
        "FromPairs",
        RecordSchemas.coderOf(WordCount.class),
        (pair, out) -> out.accept(new WordCount("", pair.getKey(), pair.getValue())));
  }
}
