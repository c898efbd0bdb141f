package dev.tally.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.InputFixture;
import dev.tally.testing.Seeded;
import org.junit.Test;

public class LineEndsTest {
  @Test
  public void agreesWithAPatternWhereverThePartsEnd() {
    Seeded.forAll(
        5000,
        random -> {
          String text = InputFixture.randomText(random, 20, "a", "longer text", "\n", "\r", "\r\n");
          byte[] bytes = text.getBytes(UTF_8);
          LineEnds ends = new LineEnds();
          StringBuilder result = new StringBuilder();
          int to;
          for (int from = 0; from < bytes.length; from = to) {
            to = Math.min(bytes.length, from + random.nextInt(40));
            result.append(new String(bytes, from, ends.normalize(bytes, from, to) - from, UTF_8));
          }
          String expected = text.replaceAll("\r\n?", "\n");
          assertThat(result).hasToString(expected);
          assertThat(ends.count()).isEqualTo(expected.chars().filter(next -> next == '\n').count());
        });
  }
}
