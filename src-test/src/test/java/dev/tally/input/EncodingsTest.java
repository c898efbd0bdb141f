package dev.tally.input;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.Totals.Count;
import dev.tally.internal.pieces.Cut;
import dev.tally.internal.text.TextStream;
import dev.tally.testing.Seeded;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;

public class EncodingsTest extends InputFixture {
  private static final Charset WINDOWS = Charset.forName("windows-1252");

  @Test
  public void aByteOrderMarkWinsOverTheOption() throws IOException {
    String text = "hé 😀\r\n".repeat(3000);
    for (String name : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
      ReadText input = ReadText.from(file(name, ("\uFEFF" + text).getBytes(name)));
      assertThat(text(input.withEncoding(WINDOWS).withSplitSize(999))).as(name).isEqualTo(text);
    }
  }

  @Test
  public void aNamedEncodingIsRightAtAnySplitSize() throws IOException {
    String text = "日本語の 表\n".repeat(50);
    for (String name : List.of("Shift_JIS", "ISO-2022-JP", "GB18030", "UTF-16LE")) {
      ReadText input = ReadText.from(file(name, text.getBytes(name))).withSplitSize(7);
      assertThat(text(input.withEncoding(Charset.forName(name)))).as(name).isEqualTo(text);
    }
  }

  @Test
  public void theFirstInvalidByteIsReportedByEveryPieceThatMeetsOne() throws IOException {
    String path =
        file("in", raw("ok\r\n".repeat(700) + "caf\u00E9 au lait\n" + "\u00FF\n".repeat(9)));
    List<String> messages = new ArrayList<>();
    for (TextPiece piece : ReadText.from(path).withSplitSize(11).plan().pieces()) {
      try {
        piece.read(passage -> drain(passage.open(Cut.SPACE)) != null);
      } catch (BadInputException e) {
        messages.add(e.getMessage());
      }
    }
    assertThat(messages)
        .hasSizeGreaterThan(1)
        .allSatisfy(message ->
            assertThat(message)
                .startsWith(path + ", line 701: not text in UTF-8 (invalid byte 0xE9)")
                .contains("withEncoding"));
  }

  @Test
  public void otherFaultsNameTheirLineAndTheOption() throws IOException {
    assertRefused(file("a", "cat".getBytes(UTF_16LE)))
        .hasMessageContainingAll("line 1: a NUL character", "withEncoding");
    assertRefused(ReadText.from(path("a")).withEncoding(Charset.forName("UTF-16")))
        .hasMessageContaining("withEncoding(Charset.forName(\"UTF-16LE\"))");
    assertRefused(file("b", gzip(raw("a\rb\nhalf \u00E2\u0082")))).hasMessageContaining("line 3");
    assertRefused(ReadText.from(file("c", raw("a\n\u0081"))).withEncoding(WINDOWS))
        .hasMessageContainingAll("line 2: not text in windows-1252", "withEncoding");
    assertRefused(file("d", raw("\u00FF\u00FEa\0\n\0b"))).hasMessageContaining("line 2");
  }

  @Test
  public void skippingDeletesWhatTheJdkRejectsAndReportsTheSameAtAnySplitSize() {
    String[] parts = {
      "a",
      "long enough to be a block of its own",
      "\n",
      "\r",
      "\0",
      "\u00C3",
      "\u00A9",
      "\u00E2\u0082",
      "\u00F0\u009F\u0098",
      "\u00ED",
      "\u00C3\u00A9"
    };
    Seeded.forAll(
        100,
        random -> {
          byte[] bytes = raw("x" + randomText(random, 150, parts));
          String expected =
              UTF_8
                  .newDecoder()
                  .onMalformedInput(CodingErrorAction.IGNORE)
                  .decode(ByteBuffer.wrap(bytes))
                  .toString()
                  .replace("\0", "");
          ReadText input = ReadText.from(file("in", bytes)).skippingBadInput();
          ReadText split = input.withSplitSize(20 + random.nextInt(99));
          assertThat(text(input)).isEqualTo(expected);
          assertThat(text(split)).isEqualTo(expected);
          assertThat(totals(split)).isEqualTo(totals(input));
          assertThat(totals(input).get(Count.SKIPPED_BYTES))
              .isEqualTo(bytes.length - expected.getBytes(UTF_8).length);
        });
  }

  @Test
  public void skippingNamesTheFirstFewLines() throws IOException {
    ReadText input = ReadText.from(file("in", raw("ok\n\u00FF \u00FF\n".repeat(9))));
    assertThat(totals(input.skippingBadInput()).skipped())
        .extracting(Problem::line)
        .containsExactly(2L, 4L, 6L, 8L, 10L);
  }

  @Test
  public void offsetsCountTheBytesThatWerePassedOver() throws IOException {
    List<Long> offsets = new ArrayList<>();
    read(
        ReadText.from(file("in", raw("a\u00FF\u00FFbc\0d"))).skippingBadInput(),
        passage -> {
          TextStream text = passage.openRange(passage.start(), passage.end());
          for (int index = 0; text.read() >= 0; index++) {
            offsets.add(text.offsetOf(index));
          }
          return true;
        });
    assertThat(offsets).containsExactly(0L, 3L, 4L, 6L);
  }
}
