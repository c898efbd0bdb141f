package dev.tally.words;

import dev.tally.internal.beam.RecordSchemas;
import dev.tally.internal.words.bags.Entries;
import dev.tally.internal.words.bags.Section;
import dev.tally.words.bags.WordBag;
import java.io.Serializable;
import org.apache.beam.sdk.schemas.annotations.DefaultSchema;

/**
 * A word with the measures that {@link ScoreWords} gives it. It has a Beam schema.
 *
 * @param document the document's name; empty for a word counted over the whole input
 * @param rank from 1; ties share a rank, as in 1, 2, 2, 4
 * @param share the count over all counted words of the document or the input
 * @param files how many documents hold the word; 0 unless {@link CleanTokens#withDocuments} was set
 */
@DefaultSchema(RecordSchemas.class)
public record WordScore(
    String document, String word, long count, long rank, double share, long files, double tfidf)
    implements Serializable {

  /** Returns count x (1 + ln((1 + documents) / (1 + files))), the same on every machine. */
  public static double tfidf(long count, long files, long documents) {
    return count * (1 + StrictMath.log((1.0 + documents) / (1.0 + files)));
  }

  static WordScore of(WordBag bag, Section section, Entries entry) {
    return new WordScore(
        section.group().name(),
        entry.word(),
        entry.count(),
        entry.rank(),
        (double) entry.count() / section.words(),
        entry.files(),
        entry.files() == 0 ? entry.count() : tfidf(entry.count(), entry.files(), bag.documents()));
  }
}
