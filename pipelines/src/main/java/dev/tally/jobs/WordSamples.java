package dev.tally.jobs;

import dev.tally.internal.words.bags.Entries;
import dev.tally.internal.words.bags.MostFrequent;
import dev.tally.internal.words.bags.Section;
import dev.tally.internal.words.bags.Shards;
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
  static List<String> groups(KV<Integer, Iterable<WordBag>> shard) {
    WordBag all = Shards.gather(shard.getKey(), shard.getValue());
    Map<String, List<Long>> groups = new LinkedHashMap<>();
    for (KV<String, Long> pair :
        WordBags.counts(MostFrequent.in(all, Stages.SHOWN), Stages.SHOWN)) {
      groups.put(pair.getKey(), new ArrayList<>());
    }
    for (Section section : all.sections()) {
      for (Entries entry = section.entries(); entry.next(); ) {
        List<Long> counts = groups.get(entry.word());
        if (counts != null) {
          counts.add(entry.count());
        }
      }
    }
    return groups.entrySet().stream()
        .map(group ->
            "(" + group.getKey() + ", " + group.getValue().stream().sorted().toList() + ")")
        .toList();
  }
}
