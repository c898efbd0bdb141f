package dev.tally.pictures;

import dev.tally.results.Result;
import dev.tally.results.Row;
import dev.tally.tables.stats.Statistic;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What pictures need of word counts, gathered in one pass over rows in any order. */
final class Ranking {
  /**
   * The words of one file, or of the whole input where the name is empty.
   *
   * @param wordsByCount how many words have each count, largest count first; n words have at most
   *     the square root of 2n different counts
   */
  record Group(String name, MostFrequent<String> words, NavigableMap<Long, Long> wordsByCount) {
    List<MostFrequent.Entry<String>> top(int limit) {
      return words.bestFirst().stream().limit(limit).toList();
    }
  }

  private static final int LONGEST_WORD = 48;
  private static final int LONGEST_NAME = 40;

  private final List<Group> groups = new ArrayList<>();
  private final int wordsKept;
  private final List<Integer> keys;
  private final int countColumn;
  private final String summary;
  private @Nullable String file;
  private long files;

  private Ranking(Result result, int wordsKept) {
    this.wordsKept = wordsKept;
    this.keys = result.schema().keys();
    this.countColumn = result.schema().indexOf(Statistic.COUNT, "");
    this.summary = result.summary();
  }

  /** Ranks a result of words, keeping at most the given number from each of its first files. */
  static Ranking of(Result result, int wordsKept) throws IOException {
    Ranking ranking = new Ranking(result, wordsKept);
    result.rows().forEach(ranking::add);
    return ranking;
  }

  List<Group> groups() {
    return groups;
  }

  /** Returns a line that says what was counted, and which files are left out. */
  String note() {
    return Sheet.note(Sheet.firstOf(groups.size(), files, "files"), summary);
  }

  String things() {
    boolean phrases =
        !groups.isEmpty()
            && groups.get(0).top(10).stream().allMatch(top -> top.item().contains(" "));
    return phrases ? "phrases" : "words";
  }

  boolean omitsFiles() {
    return files > groups.size();
  }

  /** Paths differ at their ends, so a long one loses its start. */
  private static String tail(String name) {
    int excess = name.codePointCount(0, name.length()) - LONGEST_NAME;
    return excess <= 0 ? name : "…" + name.substring(name.offsetByCodePoints(0, excess + 1));
  }

  private void add(Row row) {
    String name = keys.size() > 1 ? row.text(keys.get(0)) : "";
    if (!name.equals(file)) {
      file = name;
      if (++files <= Sheet.MOST_PANELS) {
        groups.add(
            new Group(
                tail(name),
                new MostFrequent<>(wordsKept),
                new TreeMap<>(Comparator.reverseOrder())));
      }
    }
    if (!omitsFiles()) {
      Group group = groups.get(groups.size() - 1);
      long count = Long.parseLong(row.text(countColumn));
      group
          .words()
          .offer(count, () -> Labels.of(row.text(keys.get(keys.size() - 1)), LONGEST_WORD));
      group.wordsByCount().merge(count, 1L, Long::sum);
    }
  }
}
