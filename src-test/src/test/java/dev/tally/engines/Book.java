package dev.tally.engines;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.commons.io.function.Uncheck;

/** The job that every way of running Tally must get right: a made-up book, counted as written. */
final class Book {
  private static final int WORDS = 60_000;
  private static final List<String> STOP_WORDS = List.of("the", "The", "of", "and,", "in");
  private static final List<String> DRESSES =
      List.of("%s ", "%s ", "%s ", "%s\r\n", "%S, ", "“%s” ", "(%s).\n\n", "%s7\t");
  private static final Map<String, Integer> COUNTS = new TreeMap<>();
  static final Path TEXT = Uncheck.get(Book::write);

  private Book() {}

  static List<String> job() {
    return jobOver(TEXT);
  }

  static List<String> jobOver(Object input) {
    return List.of("words", input.toString(), "--tokens=ascii-letters", "--stopWords=english");
  }

  static String counts() {
    return COUNTS.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .map(word -> word.getKey() + "\t" + word.getValue() + "\n")
        .collect(joining());
  }

  private static Path write() throws IOException {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (int n = 0; n < WORDS; n++) {
      String word = spell((int) Math.pow(10_000, random.nextDouble()));
      COUNTS.merge(word, 1, Integer::sum);
      text.append(DRESSES.get(random.nextInt(DRESSES.size())).formatted(word));
      if (random.nextBoolean()) {
        text.append(STOP_WORDS.get(random.nextInt(STOP_WORDS.size()))).append(' ');
      }
    }
    Path file = Files.createTempFile("tally-book", ".txt");
    file.toFile().deleteOnExit();
    return Files.writeString(file, text);
  }

  /** No stop word starts with an x. */
  private static String spell(int rank) {
    StringBuilder word = new StringBuilder("x");
    Integer.toString(rank, 8).chars().forEach(digit -> word.append("aeoulnst".charAt(digit - '0')));
    return word.toString();
  }
}
