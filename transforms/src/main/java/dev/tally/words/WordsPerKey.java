package dev.tally.words;

import dev.tally.internal.beam.Steps;
import dev.tally.internal.words.bags.Section;
import dev.tally.internal.words.chains.Panes;
import dev.tally.words.bags.WordBag;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.KvCoder;
import org.apache.beam.sdk.coders.ListCoder;
import org.apache.beam.sdk.transforms.GroupByKey;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.util.CoderUtils;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.commons.lang3.Validate;

/**
 * Counts words for each key of keyed lines, in each window.
 *
 * <pre>{@code
 * WordsPerKey words =
 *     WordsPerKey.from(CleanTokens.by(TokenRule.UNICODE))
 *         .then(RemoveStopWords.of(Language.ENGLISH));
 * PCollection<KV<K, KV<String, Long>>> counts = lines.apply(words.counts());
 * PCollection<KV<K, List<KV<String, Long>>>> best = lines.apply(words.top(10));
 * }</pre>
 *
 * <p>The key's coder must be deterministic. Words travel in packed bags, and a key's words are
 * spread over all shards, so one large key holds nobody up. A key without words gives nothing.
 * Unbounded input needs windows or a trigger. In merging windows each key has its own sessions,
 * which takes a shuffle of the lines.
 */
public final class WordsPerKey implements Serializable {
  private static final long serialVersionUID = 1L;

  private final CleanTokens tokens;
  private final List<PTransform<PCollection<WordBag>, PCollection<WordBag>>> steps;
  private final int shards;

  private WordsPerKey(
      CleanTokens tokens,
      List<PTransform<PCollection<WordBag>, PCollection<WordBag>>> steps,
      int shards) {
    this.tokens = tokens;
    this.steps = List.copyOf(steps);
    this.shards = shards;
  }

  /** Takes the words or phrases that this transform finds in each line. */
  public static WordsPerKey from(CleanTokens tokens) {
    return new WordsPerKey(tokens, List.of(), CountWords.DEFAULT_SHARDS);
  }

  /** Drops stop words, after the steps so far. */
  public WordsPerKey then(RemoveStopWords step) {
    return plus(step);
  }

  /** Drops short words, after the steps so far. */
  public WordsPerKey then(RemoveShortWords step) {
    return plus(step);
  }

  /** Stems words, after the steps so far. */
  public WordsPerKey then(StemWords step) {
    return plus(step);
  }

  /** Sets the number of shards. Allow one for every few million distinct pairs of key and word. */
  public WordsPerKey withShards(int count) {
    Validate.isTrue(count > 0, "count is %d, but must be positive", count);
    return new WordsPerKey(tokens, steps, count);
  }

  /** Returns the transform that gives an element for each key and word, with its count. */
  public <K> PTransform<PCollection<KV<K, String>>, PCollection<KV<K, KV<String, Long>>>> counts() {
    return PTransform.compose(
        "CountWordsPerKey",
        lines ->
            unpack(
                pack(lines).apply(CountWords.asTheyAre().withShards(shards)),
                keyCoder(lines),
                WordBags.COUNT_CODER,
                WordBags::forEachCount));
  }

  /** Returns the transform that gives each key's most frequent words, in {@link TopN}'s order. */
  public <K> PTransform<PCollection<KV<K, String>>, PCollection<KV<K, List<KV<String, Long>>>>> top(
      int limit) {
    TopN best = TopN.of(limit).spreadOver(shards);
    return PTransform.compose(
        "TopWordsPerKey",
        lines ->
            unpack(
                pack(lines).apply(best),
                keyCoder(lines),
                ListCoder.of(WordBags.COUNT_CODER),
                (words, out) -> {
                  List<KV<String, Long>> list = new ArrayList<>();
                  WordBags.forEachCount(words, list::add);
                  out.accept(list);
                }));
  }

  private WordsPerKey plus(PTransform<PCollection<WordBag>, PCollection<WordBag>> step) {
    List<PTransform<PCollection<WordBag>, PCollection<WordBag>>> more = new ArrayList<>(steps);
    more.add(step);
    return new WordsPerKey(tokens, more, shards);
  }

  private <K> PCollection<WordBag> pack(PCollection<KV<K, String>> lines) {
    Coder<K> keys = keyCoder(lines);
    PCollection<WordBag> bags = inOwnSessions(lines).apply(tokens.packingLinesBy(keys));
    for (int step = 0; step < steps.size(); step++) {
      bags = bags.apply((step + 1) + " " + steps.get(step).getName(), steps.get(step));
    }
    return bags;
  }

  /** Beam merges windows at the first grouping, so that must be by the user's key. */
  private static <K> PCollection<KV<K, String>> inOwnSessions(PCollection<KV<K, String>> lines) {
    if (!lines.getWindowingStrategy().needsMerge()) {
      return lines;
    }
    Validate.isTrue(
        !Panes.accumulate(lines),
        "WordsPerKey would count the lines of a session again in each accumulating pane. Use"
            + " discardingFiredPanes(), or the default trigger.");
    return lines
        .apply("Merge sessions", GroupByKey.create())
        .apply(
            "Lines",
            Steps.emit(
                lines.getCoder(),
                (group, out) ->
                    group.getValue().forEach(line -> out.accept(KV.of(group.getKey(), line)))));
  }

  private static <K> Coder<K> keyCoder(PCollection<KV<K, String>> lines) {
    if (!(lines.getCoder() instanceof KvCoder<K, String> pairs)) {
      throw new IllegalArgumentException("The input needs a KvCoder, but has " + lines.getCoder());
    }
    try {
      pairs.getKeyCoder().verifyDeterministic();
    } catch (Coder.NonDeterministicException e) {
      throw new IllegalArgumentException(
          "The key's coder must be deterministic. " + e.getMessage(), e);
    }
    return pairs.getKeyCoder();
  }

  private static <K, V> PCollection<KV<K, V>> unpack(
      PCollection<WordBag> bags,
      Coder<K> keys,
      Coder<V> values,
      Steps.Expansion<Section, V> ofKey) {
    return bags.apply(
        "Unpack",
        Steps.emit(
            KvCoder.of(keys, values),
            (bag, out) -> {
              for (Section words : bag.sections()) {
                K key = CoderUtils.decodeFromByteArray(keys, words.group().label());
                ofKey.expand(words, value -> out.accept(KV.of(key, value)));
              }
            }));
  }
}
