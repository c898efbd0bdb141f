package dev.tally.words;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The oracle for chains: every sighting of a word is kept, with all that is known of it. */
record PlainCounts(List<Sighting> all) {
  /** Where words are counted together. The document is empty for the whole input. */
  record Group(long window, String document) {}

  /** One word of a text. Its file is empty if it was read without documents. */
  record Sighting(Group group, String file, String word, boolean hidden) {
    Sighting in(long window, String document) {
      return new Sighting(new Group(window, document), file, word, hidden);
    }

    Sighting as(String newWord, boolean nowHidden) {
      return new Sighting(group, file, newWord, nowHidden);
    }
  }

  PlainCounts map(UnaryOperator<Sighting> change) {
    return new PlainCounts(all.stream().map(change).toList());
  }

  PlainCounts and(PlainCounts other) {
    return new PlainCounts(Stream.concat(all.stream(), other.all.stream()).toList());
  }

  PlainCounts pooled() {
    return map(one -> one.in(one.group().window(), ""));
  }

  /** Drops the phrases that start or end with such a word. */
  PlainCounts without(Predicate<String> dropped) {
    return new PlainCounts(
        all.stream()
            .filter(one -> {
              List<String> words = List.of(one.word().split(" "));
              return !dropped.test(words.getFirst()) && !dropped.test(words.getLast());
            })
            .toList());
  }

  PlainCounts atLeast(long minCount) {
    return map(
        one -> one.as(one.word(), one.hidden() || counts(one.group()).get(one.word()) < minCount));
  }

  PlainCounts top(int limit) {
    return map(one ->
        one.as(one.word(), one.hidden() || bestFirst(one.group()).indexOf(one.word()) >= limit));
  }

  /** Returns a line for each word of each group, with its scores if asked. */
  List<String> lines(boolean scored, long documents) {
    List<String> lines = new ArrayList<>();
    for (Group group : all.stream().map(Sighting::group).collect(Collectors.toSet())) {
      Map<String, Long> counts = counts(group);
      double total = all.stream().filter(one -> one.group().equals(group)).count();
      counts.forEach((word, count) -> {
        long rank = 1 + counts.values().stream().filter(other -> other > count).count();
        long files = filesWith(word).size();
        double tfidf = files == 0 ? count : WordScore.tfidf(count, files, documents);
        WordScore score =
            new WordScore(group.document(), word, count, rank, count / total, files, tfidf);
        lines.add(group.window() + " " + (scored ? score : word + "=" + count));
      });
    }
    return lines;
  }

  private Set<String> filesWith(String word) {
    return all.stream()
        .filter(one -> one.word().equals(word) && !one.file().isEmpty())
        .map(Sighting::file)
        .collect(Collectors.toSet());
  }

  private List<String> bestFirst(Group group) {
    Map<String, Long> counts = counts(group);
    return counts.keySet().stream()
        .sorted(
            Comparator.<String, Long>comparing(counts::get)
                .reversed()
                .thenComparing(Function.identity()))
        .toList();
  }

  private Map<String, Long> counts(Group group) {
    return all.stream()
        .filter(one -> one.group().equals(group) && !one.hidden())
        .collect(Collectors.groupingBy(Sighting::word, Collectors.counting()));
  }
}
