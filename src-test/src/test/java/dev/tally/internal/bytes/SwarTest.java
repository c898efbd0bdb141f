package dev.tally.internal.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.testing.Seeded;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import org.junit.Test;

public class SwarTest {
  @Test
  public void matchesAreExactWhateverTheNeighbours() {
    agrees(word -> Swar.equalTo(word, ','), value -> value == ',');
    agrees(word -> Swar.equalTo(word, 0), value -> value == 0);
    agrees(word -> Swar.below(word, '0'), value -> value < '0');
  }

  @Test
  public void lowerCasesEveryAsciiCharacter() {
    for (int value = 0; value < 128; value++) {
      assertThat(Swar.lowerCaseAscii(Swar.LOW_BITS * value))
          .isEqualTo(Swar.LOW_BITS * Character.toLowerCase(value));
    }
  }

  @Test
  public void onlyAToZAreSmallLettersWhereverTheyStand() {
    for (int value = 0; value < 256; value++) {
      for (int at = 1; at < 12; at++) {
        byte[] bytes = "-abcdefghijz-".getBytes(UTF_8);
        bytes[at] = (byte) value;
        assertThat(Swar.isSmallLetters(bytes, 1, 12)).isEqualTo(value >= 'a' && value <= 'z');
      }
    }
  }

  @Test
  public void rangesIgnoreWhatLiesOutsideThem() {
    Seeded.forAll(
        2000,
        random -> {
          byte[] bytes = new byte[random.nextInt(30)];
          for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) "aaaaaaaaaaaa\n\ré".charAt(random.nextInt(15));
          }
          int from = random.nextInt(bytes.length + 1);
          int to = from + random.nextInt(bytes.length - from + 1);
          int lineEnd = to;
          boolean ascii = true;
          for (int at = to - 1; at >= from; at--) {
            lineEnd = bytes[at] == '\n' || bytes[at] == '\r' ? at : lineEnd;
            ascii &= bytes[at] >= 0;
          }
          assertThat(Swar.lineEnd(bytes, from, to)).isEqualTo(lineEnd);
          assertThat(Swar.isAscii(bytes, from, to)).isEqualTo(ascii);
        });
  }

  private static void agrees(LongUnaryOperator matcher, IntPredicate oracle) {
    Seeded.forAll(
        3000,
        random -> {
          byte[] bytes = new byte[8];
          long expected = 0;
          for (int at = 0; at < 8; at++) {
            int value = random.nextInt(random.nextBoolean() ? 256 : 50);
            bytes[at] = (byte) value;
            expected |= oracle.test(value) ? 1 << at : 0;
          }
          assertThat(Swar.gather(matcher.applyAsLong(Swar.load(bytes, 0)))).isEqualTo(expected);
        });
  }
}
