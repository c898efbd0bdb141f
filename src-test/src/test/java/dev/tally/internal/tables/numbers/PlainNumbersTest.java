package dev.tally.internal.tables.numbers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.rows.Cells;
import dev.tally.testing.Seeded;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.Test;

/** {@link PlainNumbers} against a regular expression and {@link BigDecimal}. */
public class PlainNumbersTest {
  private static final Pattern PLAIN = Pattern.compile("-?([0-9]*\\.)?[0-9]+");

  private final PlainNumbers numbers = new PlainNumbers();

  @Test
  public void readsEveryNumberThatFits() {
    check(Seeded::number, 200);
  }

  @Test
  public void takesNothingButDigitsAndOneMark() {
    check(
        random -> Seeded.text(random, 11, "1", "0", "9", "7", "5", ".", "-", ",", "/", ":", "é"),
        200);
    check(random -> Seeded.text(random, 8, "0000", "123", "98", "5", "0", ".", "-", "e", "˿"), 200);
  }

  @Test
  public void readsBatchesWhoseCellsAreAllOfOneShape() {
    for (int digits = 1; digits < 20; digits++) {
      long bound = Long.parseLong("1" + "0".repeat(digits - 1)) * 9;
      int scale = digits * 7 % 11;
      check(
          random -> BigDecimal.valueOf(random.nextLong(-bound, bound), scale).toPlainString(), 10);
    }
  }

  private void check(Function<Random, String> anyCell, int trials) {
    Seeded.forAll(
        trials,
        random -> {
          List<String> cells =
              Stream.generate(() -> anyCell.apply(random)).limit(random.nextInt(200)).toList();
          List<String> swapped = cells.stream().map(PlainNumbersTest::swapMarks).toList();
          long[] expected = cells.stream().mapToLong(PlainNumbersTest::plainly).toArray();
          assertThat(read(cells, '.')).as("%s", cells).isEqualTo(expected);
          assertThat(read(swapped, ',')).as("%s", swapped).isEqualTo(expected);
          assertThat(read(cells, PlainNumbers.NO_MARK))
              .isEqualTo(cells.stream().mapToLong(n -> plainly(n.replace('.', 'x'))).toArray());
        });
  }

  private long[] read(List<String> cells, int mark) {
    ByteWriter text = new ByteWriter().put("-5.5555555".repeat(3));
    int[] edges = new int[cells.size() + 1];
    edges[0] = text.size();
    for (int cell = 0; cell < cells.size(); cell++) {
      edges[cell + 1] = text.put('-').put(cells.get(cell)).size();
    }
    long[] codes = new long[cells.size()];
    Cells column = new Cells(text.put('-').toByteArray(), edges, 0, 1, 1, codes.length);
    int scale = numbers.read(column, mark, codes);
    int[] scales =
        Arrays.stream(codes)
            .mapToInt(code -> code == ShortDecimal.NONE ? -1 : ShortDecimal.scale(code))
            .distinct()
            .toArray();
    assertThat(scale).isEqualTo(scales.length == 1 ? scales[0] : -1);
    return codes;
  }

  private static long plainly(String cell) {
    if (!PLAIN.matcher(cell).matches() || cell.replace("-", "").length() > 24) {
      return ShortDecimal.NONE;
    }
    BigDecimal number = new BigDecimal(cell);
    return number.precision() > ShortDecimal.MOST_DIGITS
        ? ShortDecimal.NONE
        : ShortDecimal.of(number.unscaledValue().longValueExact(), number.scale());
  }

  private static String swapMarks(String cell) {
    return cell.replace(',', '#').replace('.', ',').replace('#', '.');
  }
}
