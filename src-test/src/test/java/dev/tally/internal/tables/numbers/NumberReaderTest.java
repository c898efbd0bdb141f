package dev.tally.internal.tables.numbers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.tables.numbers.DecimalMark;
import dev.tally.testing.Seeded;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.junit.Test;

public class NumberReaderTest {
  /** The grammar under a decimal point, as a pattern. */
  private static final Pattern WITH_POINT =
      Pattern.compile(
          "[-+]?(([0-9]+|[1-9][0-9]{0,2}(( [0-9]{3})+|(,[0-9]{3})+|(,[0-9]{2})+,[0-9]{3}))"
              + "(\\.[0-9]+)?|\\.[0-9]+|[0-9]+\\.)");

  private final NumberReader reader = new NumberReader(null);

  @Test
  public void agreesWithBigDecimal() {
    Seeded.forAll(
        20_000,
        random -> {
          String exponent = Seeded.pick(random, "e", "E+", "e-") + random.nextInt(40);
          String text = Seeded.number(random) + (random.nextBoolean() ? exponent : "");
          assertThat(reader.read(text).hasValue()).as(text).isTrue();
          assertThat(reader.value()).isEqualByComparingTo(text);
          if (reader.shortValue() != ShortDecimal.NONE) {
            assertThat(ShortDecimal.toBigDecimal(reader.shortValue())).isEqualByComparingTo(text);
          }
        });
  }

  @Test
  public void agreesWithAPatternOnGroups() {
    NumberReader point = new NumberReader(DecimalMark.POINT);
    Seeded.forAll(
        30_000,
        random -> {
          String text = Seeded.text(random, 7, "1", "23", "456", "000", ",", ",", ".", " ", "-");
          boolean isNumber = WITH_POINT.matcher(text.strip()).matches();
          assertThat(point.read(text).hasValue()).as(text).isEqualTo(isNumber);
          if (isNumber) {
            assertThat(point.value())
                .isEqualByComparingTo(new BigDecimal(text.replaceAll("[ ,]", "")));
          }
        });
  }

  @Test
  public void tellsWhatACellShowsOfItsMark() {
    assertKind(CellKind.PLAIN, "12", "+7", "1e5", "1 234", "1'234", "1\u202F234", "\u22123");
    assertKind(CellKind.POINT, "1.5", "0.123", "1234.567", "1,234.5", "1,234,567", "1.234e3");
    assertKind(CellKind.COMMA, "1,5", "0,123", "1.234,5", "1.234.567", "1\u00A0234,567");
    assertKind(CellKind.UNCLEAR_POINT, "1.234", "-999.000");
    assertKind(CellKind.UNCLEAR_COMMA, "1,234");
    assertKind(CellKind.MISSING, "", " ", "NA", "n/a", "#N/A", "NaN", "NULL");
    assertKind(CellKind.TEXT, "-", "e5", "1e", "01.02.2026", "2026-01-02", "1,23.4", "inf", "0x1F");
  }

  @Test
  public void takesAThousandDigitsAndNoMore() {
    assertKind(CellKind.PLAIN, "9".repeat(1000), "1e999", "0e99999999999", "0".repeat(5000) + "1");
    assertKind(CellKind.TOO_LONG, "9".repeat(1001), "1e1000", "1e-1000", "1e99999999999999999999");
  }

  private void assertKind(CellKind kind, String... cells) {
    for (String cell : cells) {
      assertThat(reader.read(cell)).as(cell).isEqualTo(kind);
    }
  }
}
