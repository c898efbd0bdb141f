package dev.tally.internal.words.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.internal.keyed.TableBudget;
import dev.tally.testing.Seeded;
import dev.tally.words.PlainWords;
import dev.tally.words.rules.TokenRule;
import dev.tally.words.rules.Tokenizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Test;

/** Text whose chunks seldom come again, and enough of it for them to go past the table. */
public class WordCounterTest {
  private static final int MANY = 400_000;
  private static final long BUDGET = 16 << 20;

  @Test
  public void countsMatchTheOracleWhetherChunksAreCountedOrLetPast() {
    Seeded.forAll(
        2,
        random -> {
          TokenRule rule = Seeded.oneOf(random, List.of(TokenRule.values()));
          List<String> around = List.of("", "", "", "Id,", "é", "-");
          String text =
              chunks(n -> Seeded.oneOf(random, around) + Integer.toString(n, 36))
                  + PlainWords.randomText(random, 20_000);
          Map<String, Long> expected = new HashMap<>();
          PlainWords.words(text, rule, true, Locale.ROOT)
              .forEach(word -> expected.merge(word, 1L, Long::sum));

          Run run = new Run(rule).read(text);
          assertThat(run.entries).as("entries before any drain").isPositive();
          run.counter.drain();

          assertThat(run.counts.equals(expected)).isTrue();
        });
  }

  @Test
  public void chunksAreCountedAgainOnceTheyRepeat() throws IOException {
    Run run = new Run(TokenRule.UNICODE).read(chunks(n -> "id" + n));
    int ids = run.entries;

    run.read(chunks(n -> "again"));

    assertThat(run.entries - ids).isLessThan(MANY / 10);
  }

  @Test
  public void oneCommonWordAmongIdsIsAddedUp() throws IOException {
    Run run = new Run(TokenRule.UNICODE).read(chunks(n -> n % 50 == 0 ? "null" : "id" + n));

    assertThat(run.entries).isZero();
  }

  @Test
  public void aLineThatIsAllNewDoesNotSendTheNextOnePast() throws IOException {
    Run run = new Run(TokenRule.UNICODE);
    String lines = chunks(n -> "id" + n + "\nthe same words\n");

    new PatternScanner(Pattern.compile("\\w+"), PatternScanner.REACH)
        .scan(stream(lines), run.counter);

    assertThat(run.entries).isZero();
  }

  @Test
  public void wordsOfChunksThatAreLetPastAreAddedUpWithinTheBudget() throws IOException {
    Run run = new Run(TokenRule.UNICODE).read(chunks(n -> n + ";same"));
    assertThat(run.entries).isZero();

    run.read(chunks(n -> (MANY + n) + ";same"));

    assertThat(run.entries).as("entries of one full table").isBetween(MANY, MANY * 3 / 2);
  }

  private static String chunks(IntFunction<String> chunk) {
    return IntStream.range(0, MANY).mapToObj(chunk).collect(Collectors.joining(" ", "", " "));
  }

  private static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private static final class Run {
    final Map<String, Long> counts = new HashMap<>();
    final Counter counter;
    int entries;

    Run(TokenRule rule) {
      Tokenizer tokenizer = Tokenizer.of(rule).withLowerCase(true);
      counter = new WordCounter(tokenizer, new TableBudget(BUDGET), this::take, this::drain);
    }

    Run read(String text) throws IOException {
      new SpaceScanner().scan(stream(text), counter);
      return this;
    }

    private void take(byte[] bytes, int from, int to, long count) {
      counts.merge(new String(bytes, from, to - from, UTF_8), count, Long::sum);
      entries++;
    }

    private void drain() {
      counter.drain();
    }
  }
}
