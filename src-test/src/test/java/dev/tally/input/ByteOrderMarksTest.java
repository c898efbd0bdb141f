package dev.tally.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.Totals.Count;
import dev.tally.internal.pieces.Cut;
import dev.tally.testing.Seeded;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.Test;

public class ByteOrderMarksTest extends InputFixture {
  @Test
  public void marksThatStartALineAreDroppedAtAnySplitSize() {
    Seeded.forAll(
        300,
        random -> {
          String text =
              randomText(random, 60, "\uFEFF", "\uFEFF", "\uFEFC", "a", " ", "\n", "\r", "\r\n");
          String expected = text.replaceAll("(^|[\r\n])\uFEFF+", "$1");
          ReadText input = ReadText.from(file("in", text)).withSplitSize(1 + random.nextInt(40));
          for (Cut cut : Cut.values()) {
            assertThat(String.join("", passages(input, cut))).isEqualTo(expected);
          }
          assertThat(totals(input.skippingBadInput()).get(Count.SKIPPED_BYTES)).isZero();
          assertThat(text(file("wide", gzip(text.getBytes(StandardCharsets.UTF_16)))))
              .isEqualTo(expected);
        });
  }

  @Test
  public void aMarkDoesNotHideTheStartOfAJoinedBook() throws IOException {
    String book =
        "\uFEFF*** START OF THE PROJECT GUTENBERG EBOOK A ***\nbody\n*** END OF THE PROJECT GUTENBERG EBOOK A ***\n";
    assertThat(text(ReadText.from(file("in", book + book)).strippingGutenberg()))
        .isEqualTo("body\nbody\n");
  }
}
