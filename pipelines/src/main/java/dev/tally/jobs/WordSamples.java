package dev.tally.jobs;

import dev.tally.internal.keyed.Parcel;
import dev.tally.internal.words.bags.MostFrequent;
import dev.tally.words.WordBags;
import dev.tally.words.bags.WordBag;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.beam.sdk.values.KV;

/** What {@code --stages} shows of bags. A bag has no order, so its largest counts come first. */
final class WordSamples {
  private WordSamples() {}

  static List<String> pairs(WordBag bag) {
    return WordBags.counts(MostFrequent.in(bag, Stages.SHOWN), Stages.SHOWN).stream()
        .map(pair -> "(" + pair.getKey() + ", " + pair.getValue() + ")")
        .toList();
  }

  /** Shows some of a shard's words, each with the counts that arrived for it. */
  static List<String> groups(KV<Integer, Iterable<Parcel>> shard) {
    List<WordBag> bags = new ArrayList<>();
    shard.getValue().forEach(parcel -> bags.add(WordBag.of(parcel)));
    List<WordBag> best = bags.stream().map(bag -> MostFrequent.in(bag, Stages.SHOWN)).toList();
    Map<String, List<Long>> groups = new LinkedHashMap<>();
    for (KV<String, Long> pair :
        WordBags.counts(MostFrequent.in(WordBag.gather(best), Stages.SHOWN), Stages.SHOWN)) {
      groups.put(pair.getKey(), new ArrayList<>());
    }
    for (WordBag bag : bags) {
      for (KV<String, Long> pair : WordBags.counts(bag, Integer.MAX_VALUE)) {
        List<Long> counts = groups.get(pair.getKey());
        if (counts != null) {
          counts.add(pair.getValue());
        }
      }
    }
    return groups.entrySet().stream()
        .map(group ->
            "(" + group.getKey() + ", " + group.getValue().stream().sorted().toList() + ")")
        .toList();
  }
}
