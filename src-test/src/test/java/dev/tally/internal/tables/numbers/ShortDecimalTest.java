package dev.tally.internal.tables.numbers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.testing.Seeded;
import java.math.BigDecimal;
import java.util.Random;
import org.junit.Test;

public class ShortDecimalTest {
  @Test
  public void codesCompareAndPrintAsTheNumbersDo() {
    Seeded.forAll(
        20_000,
        random -> {
          long one = anyCode(random);
          long other = random.nextBoolean() ? anyCode(random) : near(one, random);
          BigDecimal value = ShortDecimal.toBigDecimal(one);
          assertThat(ShortDecimal.compare(one, other))
              .isEqualTo(value.compareTo(ShortDecimal.toBigDecimal(other)));
          ByteWriter printed = new ByteWriter();
          ShortDecimal.append(one, printed);
          assertThat(printed).hasToString(value.stripTrailingZeros().toPlainString());
        });
  }

  @Test
  public void paddingKeepsTheValue() {
    Seeded.forAll(
        5000,
        random -> {
          long code = anyCode(random);
          int scale = random.nextInt(ShortDecimal.MOST_PADDING + 1);
          assertThat(ShortDecimal.toBigDecimal(ShortDecimal.padded(code, scale)))
              .isEqualByComparingTo(ShortDecimal.toBigDecimal(code));
          assertThat(ShortDecimal.padded(ShortDecimal.NONE, scale)).isEqualTo(ShortDecimal.NONE);
        });
    assertThat(ShortDecimal.padded(ShortDecimal.of(-15, 1), 3))
        .isEqualTo(ShortDecimal.of(-1500, 3));
  }

  /** Returns about the same number with a decimal less, which a double cannot tell from it. */
  private static long near(long code, Random random) {
    return ShortDecimal.of(
        ShortDecimal.unscaled(code) / 10 + random.nextInt(3) - 1,
        Math.max(0, ShortDecimal.scale(code) - 1));
  }

  private static long anyCode(Random random) {
    long power = ShortDecimal.ten(random.nextInt(18));
    long digits = random.nextBoolean() ? random.nextLong(power) : power - 1;
    digits = random.nextInt(5) == 0 ? power / 10 : digits;
    return ShortDecimal.of(random.nextBoolean() ? digits : -digits, random.nextInt(32));
  }
}
