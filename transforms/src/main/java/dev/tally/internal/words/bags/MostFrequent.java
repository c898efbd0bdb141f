package dev.tally.internal.words.bags;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.words.bags.WordBag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Picks each document's most frequent words; on a tie, the first by code point. */
public final class MostFrequent {
  private static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparingLong(Candidate::count)
          .reversed()
          .thenComparing(Candidate::word, Arrays::compareUnsigned);

  @SuppressWarnings("ArrayRecordComponent") // Compared by BEST_FIRST alone.
  private record Candidate(byte[] word, long count, long files, long rank) {}

  private MostFrequent() {}

  /** Returns the bag with at most {@code limit} entries for each document, best first. */
  public static WordBag in(WordBag bag, int limit) {
    List<Section> best = new ArrayList<>();
    for (List<Section> parts : Section.byGroup(bag.sections()).values()) {
      best.add(in(parts, limit));
    }
    return bag.with(best);
  }

  private static Section in(List<Section> parts, int limit) {
    TreeSet<Candidate> best = new TreeSet<>(BEST_FIRST);
    Map<String, Candidate> byWord = new HashMap<>();
    long left = 0;
    for (Section part : parts) {
      left += part.hidden();
      for (Entries entry = part.entries(); entry.next(); ) {
        left += entry.count();
        if (best.size() < limit || beats(entry, best.last())) {
          byte[] word = Arrays.copyOfRange(entry.bytes(), entry.start(), entry.end());
          Candidate candidate = new Candidate(word, entry.count(), entry.files(), entry.rank());
          // Accumulating panes bring a word again, with its count so far.
          Candidate earlier = byWord.get(entry.word());
          if (earlier == null || earlier.count() < candidate.count()) {
            if (earlier != null) {
              best.remove(earlier);
            }
            byWord.put(entry.word(), candidate);
            best.add(candidate);
          }
          if (best.size() > limit) {
            byWord.remove(new String(best.pollLast().word(), UTF_8));
          }
        }
      }
    }
    Section.Builder result = new Section.Builder();
    for (Candidate kept : best) {
      result.add(kept.word(), 0, kept.word().length, kept.count(), kept.files(), kept.rank());
      left -= kept.count();
    }
    long words = parts.stream().mapToLong(Section::words).max().orElse(0);
    return result.hide(left).build(parts.get(0).group(), words);
  }

  private static boolean beats(Entries entry, Candidate worst) {
    if (entry.count() != worst.count()) {
      return entry.count() > worst.count();
    }
    byte[] word = worst.word();
    return Arrays.compareUnsigned(entry.bytes(), entry.start(), entry.end(), word, 0, word.length)
        < 0;
  }
}
