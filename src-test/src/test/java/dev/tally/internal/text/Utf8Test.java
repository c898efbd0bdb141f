package dev.tally.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.InputFixture;
import dev.tally.testing.Seeded;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.junit.Test;

public class Utf8Test {
  private static int validEndByJdk(byte[] bytes, int from, int to) {
    int nul = from;
    while (nul < to
        && bytes[nul] != 0
        && !new String(bytes, nul, Math.min(3, to - nul), UTF_8).equals("\uFEFF")) {
      nul++;
    }
    ByteBuffer in = ByteBuffer.wrap(bytes, from, nul - from);
    UTF_8.newDecoder().decode(in, CharBuffer.allocate(to - from), true);
    return in.position();
  }

  @Test
  public void agreesWithTheJdkOnEveryFirstAndSecondByte() {
    for (int pair = 0; pair < 1 << 16; pair++) {
      byte[] bytes = {(byte) (pair >> 8), (byte) pair, (byte) 0x80, (byte) 0xBF};
      assertThat(Utf8.validEnd(bytes, 0, 4)).isEqualTo(validEndByJdk(bytes, 0, 4));
    }
  }

  @Test
  public void agreesWithTheJdkOnDamagedText() {
    String[] parts = {
      "a".repeat(37),
      "\u007F\u0001",
      "é",
      "語",
      "\uFEFF",
      "\uFEFC",
      "\uFF21",
      "😀",
      "\uD7FF",
      "\uDBFF\uDFFF"
    };
    Seeded.forAll(
        20_000,
        random -> {
          byte[] bytes =
              InputFixture.randomText(random, 1 + random.nextInt(30), parts).getBytes(UTF_8);
          bytes[random.nextInt(bytes.length)] =
              (byte) (random.nextInt(4) == 0 ? 0 : random.nextInt());
          int from = random.nextInt(2);
          int to = Math.max(from, bytes.length - random.nextInt(4));
          assertThat(Utf8.validEnd(bytes, from, to))
              .as(() -> Arrays.toString(bytes))
              .isEqualTo(validEndByJdk(bytes, from, to));
        });
  }
}
