package dev.tally.input;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tally.input.Totals.Count;
import dev.tally.internal.files.RawBytes;
import dev.tally.internal.pieces.Cut;
import dev.tally.testing.Seeded;
import java.io.IOException;
import java.util.List;
import org.junit.Test;

public class SelectionTest extends InputFixture {
  @Test
  public void theLimitTakesTheFirstLinesOfTheInputsInOrder() {
    Seeded.forAll(
        100,
        random -> {
          String first = randomText(random, random.nextInt(8), "a", "\n", "\r", "\r\n");
          String second = randomText(random, random.nextInt(400), "b", "\n", "\r", "\r\n");
          int limit = random.nextInt(300);
          ReadText input = ReadText.from(file("z", first), file("a", second)).withLimit(limit);
          assertThat(lines(input))
              .isEqualTo(
                  List.of(first, second).stream().flatMap(String::lines).limit(limit).toList());
        });
  }

  @Test
  public void whatLiesPastTheLimitIsNeitherReadNorJudged() throws IOException {
    String first = file("a", raw("1\n2\n\u00FF" + numbered(300_000)));
    ReadText input = ReadText.from(first, file("b", "%PDF-1.4\n")).withLimit(2);
    long before = RawBytes.total();
    assertThat(text(input)).isEqualTo("1\n2\n");
    assertThat(RawBytes.total() - before).isLessThan(300_000);
    assertThat(totals(input.skippingBadInput()).get(Count.SKIPPED_BYTES)).isZero();
  }

  @Test
  public void aSeedKeepsTheSameLinesAtAnySplitSize() {
    Seeded.forAll(
        100,
        random -> {
          String text = randomText(random, 100, "a", "b ", "\n", "\r", "\r\n", "\u00FF", "\0");
          ReadText input =
              ReadText.from(file("in", raw(text))).skippingBadInput().withSample(0.5, 9);
          ReadText split = input.withSplitSize(1 + random.nextInt(30));
          assertThat(String.join("", passages(split, Cut.SPACE))).isEqualTo(text(input));
        });
  }

  @Test
  public void theSampleDependsOnTheTextAndSeedAndNotOnHowItIsStored() throws IOException {
    String text = numbered(20_000);
    List<String> kept = lines(ReadText.from(file("plain", text)).withSample(0.1, 7));
    assertThat(kept.size()).isBetween(1850, 2150);
    String packed = file("packed", gzip(text.getBytes(UTF_16)));
    assertThat(lines(ReadText.from(packed).withSample(0.1, 7))).isEqualTo(kept);
    assertThat(lines(ReadText.from(packed).withSample(0.1, 8))).isNotEqualTo(kept);
    assertThat(lines(ReadText.from(packed).withSample(0, 7))).isEmpty();
    assertThat(text(ReadText.from(packed).withSample(1.5, 7))).isEqualTo(text);
  }

  @Test
  public void theLimitAppliesBeforeTheSample() throws IOException {
    ReadText sample = ReadText.from(file("in", numbered(1000))).withSample(0.5, 1);
    assertThat(lines(sample.withLimit(100)))
        .isEqualTo(lines(sample).stream().filter(line -> Integer.parseInt(line) < 100).toList());
  }

  @Test
  public void impossibleSettingsAreRefused() {
    ReadText input = ReadText.from("in");
    assertThatIllegalArgumentException().isThrownBy(() -> input.withLimit(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> input.withSample(Double.NaN, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> input.withSplitSize(0))
        .withMessage("The split size must be at least 1, but is 0");
  }

  private static List<String> lines(ReadText input) throws IOException {
    return passages(input, Cut.LINE).stream().flatMap(String::lines).toList();
  }
}
