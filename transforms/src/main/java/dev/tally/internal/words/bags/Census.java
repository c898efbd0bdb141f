package dev.tally.internal.words.bags;

import dev.tally.input.Totals;
import dev.tally.internal.keyed.Group;
import dev.tally.words.bags.WordBag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * How a shard learns what depends on all shards. Each sends a small summary to one place, which
 * sends it back with the ranks and totals filled in.
 *
 * <p>A summary is a bag with a nameless entry for each count. On the way out the entry's {@code
 * files} says how many words have that count; on the way back its {@code rank} is set.
 */
public final class Census {
  /** Marks a summary on its way back, which travels beside its shard. */
  private static final int ANSWER = -1;

  private static final byte[] NO_WORD = new byte[0];

  /** A summary that goes back to its shard. */
  public record Answer(int shard, WordBag summary) {}

  private Census() {}

  public static WordBag summarize(WordBag shard) {
    return shard.map(section -> {
      Map<Long, long[]> holders = new HashMap<>();
      long all = section.hidden();
      for (Entries entry = section.entries(); entry.next(); ) {
        all += entry.count();
        holders.computeIfAbsent(entry.count(), ignored -> new long[1])[0]++;
      }
      Section.Builder summary = new Section.Builder();
      holders.forEach((count, words) -> summary.add(NO_WORD, 0, 0, count, words[0], 0));
      return summary.build(section.group(), all);
    });
  }

  /** Takes every shard's summary, and answers each. */
  public static void answer(List<WordBag> summaries, Consumer<Answer> out) {
    WordBag all = WordBag.gather(summaries);
    Map<Group, Ranking> rankings = new HashMap<>();
    Section.byGroup(all.sections()).forEach((name, parts) -> rankings.put(name, rank(parts)));
    for (WordBag summary : summaries) {
      List<Section> ranked =
          summary.sections().stream()
              .map(part -> Objects.requireNonNull(rankings.get(part.group())).applyTo(part))
              .toList();
      out.accept(new Answer(summary.shard(), new WordBag(ANSWER, false, 0, Totals.NONE, ranked)));
    }
  }

  /** Takes a shard and its answer, in either order, and returns the shard with its scores. */
  public static WordBag score(List<WordBag> pair) {
    if (pair.size() != 2) {
      throw new IllegalStateException("ScoreWords needs CountWords' bags, in one pane a window");
    }
    int answerAt = pair.get(0).shard() == ANSWER ? 0 : 1;
    WordBag answer = pair.get(answerAt);
    WordBag shard = pair.get(1 - answerAt);
    List<Section> sections = shard.sections();
    List<Section> scored = new ArrayList<>();
    for (Section summary : answer.sections()) {
      Map<Long, Long> ranks = new HashMap<>();
      for (Entries entry = summary.entries(); entry.next(); ) {
        ranks.put(entry.count(), entry.rank());
      }
      scored.add(new Ranking(ranks, summary.words()).applyTo(sections.get(scored.size())));
    }
    return shard.with(scored);
  }

  private static Ranking rank(List<Section> summaries) {
    TreeMap<Long, Long> holders = new TreeMap<>();
    for (Section summary : summaries) {
      for (Entries entry = summary.entries(); entry.next(); ) {
        holders.merge(entry.count(), entry.files(), Long::sum);
      }
    }
    Map<Long, Long> ranks = new HashMap<>();
    long rank = 1;
    for (Map.Entry<Long, Long> group : holders.descendingMap().entrySet()) {
      ranks.put(group.getKey(), rank);
      rank += group.getValue();
    }
    return new Ranking(ranks, summaries.stream().mapToLong(Section::words).sum());
  }

  private record Ranking(Map<Long, Long> ranksByCount, long words) {
    Section applyTo(Section section) {
      Section.Builder ranked = new Section.Builder().hide(section.hidden());
      for (Entries entry = section.entries(); entry.next(); ) {
        long rank = Objects.requireNonNull(ranksByCount.get(entry.count()));
        ranked.add(entry.bytes(), entry.start(), entry.end(), entry.count(), entry.files(), rank);
      }
      return ranked.build(section.group(), words);
    }
  }
}
