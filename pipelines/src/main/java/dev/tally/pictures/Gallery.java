package dev.tally.pictures;

import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.results.Result;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Draws the pictures of a result as the user set them up.
 *
 * @param top how many words a picture shows, if not its usual number
 */
public record Gallery(Optional<String> title, OptionalInt top, int cloudWidth, int cloudHeight) {
  /** Returns the chart of a result of words or of extremes. */
  public Picture chart(Result result) throws IOException {
    return result.schema().kind() == ResultSchema.Kind.WORDS
        ? wordChart(rank(result), title)
        : rangeChart(result, title);
  }

  /** Returns the cloud of a result of words. */
  public Picture cloud(Result result) throws IOException {
    return cloud(rank(result), title.orElse(""));
  }

  /** Returns all pictures that suit the result, for a page that bears the title itself. */
  public List<Picture> all(Result result) throws IOException {
    return switch (result.schema().kind()) {
      case WORDS -> {
        Ranking ranking = rank(result);
        yield List.of(
            wordChart(ranking, Optional.empty()), cloud(ranking, ""), RankPlot.of(ranking));
      }
      case EXTREMES -> List.of(rangeChart(result, Optional.empty()));
      case RECORDS, LINES -> List.of();
    };
  }

  private static Ranking rank(Result result) throws IOException {
    return Ranking.of(result, WordCloud.MOST_WORDS);
  }

  private Picture wordChart(Ranking ranking, Optional<String> heading) {
    int words = top.orElse(BarChart.DEFAULT_BARS);
    return BarChart.ofWords(ranking, words, heading.orElse("Most frequent " + ranking.things()));
  }

  private static Picture rangeChart(Result result, Optional<String> heading) throws IOException {
    return RangeChart.of(result, heading.orElse("Values for each key"));
  }

  private Picture cloud(Ranking ranking, String heading) {
    int words = top.orElse(WordCloud.DEFAULT_WORDS);
    return WordCloud.of(ranking, words, cloudWidth, cloudHeight, heading);
  }
}
