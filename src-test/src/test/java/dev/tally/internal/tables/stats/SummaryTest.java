package dev.tally.internal.tables.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.tables.numbers.NumberReader;
import dev.tally.internal.tables.numbers.ShortDecimal;
import dev.tally.tables.stats.Statistic;
import dev.tally.testing.Seeded;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.Test;

public class SummaryTest {
  private static final MathContext WIDE = new MathContext(300);

  @Test
  public void sumsObeyTheLaws() {
    checkLaws(random -> Summary.of(new BigDecimal(Seeded.number(random)), true), SummaryTest::all);
  }

  @Test
  public void rowsObeyTheLawsOnTies() {
    for (Statistic extreme : List.of(Statistic.MIN, Statistic.MAX)) {
      checkLaws(
          random -> {
            BigDecimal value = new BigDecimal(Seeded.pick(random, "1", "1.0", "2"));
            return Summary.ofRow(value, extreme, new byte[] {(byte) random.nextInt(256)});
          },
          summary -> List.of(summary.text(extreme), Arrays.toString(summary.row(extreme).array())));
    }
  }

  @Test
  public void lanesMergeToTheStatisticsOfAllTheirNumbers() {
    Seeded.forAll(
        1000,
        random -> {
          List<String> numbers =
              Stream.generate(() -> Seeded.number(random)).limit(2 + random.nextInt(20)).toList();
          List<Lane> parts = List.of(new Lane(true), new Lane(true), new Lane(true));
          numbers.forEach(number -> add(number, parts.get(random.nextInt(3))));
          Lane merged = new Lane(false);
          for (Lane part : parts) {
            ByteWriter packed = new ByteWriter();
            part.writeTo(3, packed);
            merged.merge(new int[] {0}, new ByteReader(packed.toByteArray()));
          }
          assertThat(all(merged.summary(0)))
              .isEqualTo(plainly(numbers.stream().map(BigDecimal::new).toList()));
        });
  }

  @Test
  public void squaresThatOverflowALongStayExact() {
    List<String> numbers = Collections.nCopies(9, "-21474836.47");
    Lane lane = new Lane(true);
    numbers.forEach(number -> add(number, lane));
    assertThat(all(lane.summary(3)))
        .isEqualTo(plainly(numbers.stream().map(BigDecimal::new).toList()));
  }

  @Test
  public void roundsTiesToEven() {
    Lane lane = new Lane(true);
    add("1", lane);
    Collections.nCopies(127, "0").forEach(zero -> add(zero, lane));
    assertThat(lane.summary(3).text(Statistic.MEAN)).isEqualTo("0.007812");
    // The deviation of one 1 among n - 1 zeros is the root of 1 / n: here 1 / 128 again.
    Collections.nCopies(128 * 127, "0").forEach(zero -> add(zero, lane));
    assertThat(lane.summary(3).text(Statistic.STDDEV)).isEqualTo("0.007812");
  }

  private static void checkLaws(
      Function<Random, Summary> any, Function<Summary, List<String>> view) {
    Seeded.forAll(
        500,
        random -> {
          Summary a = any.apply(random);
          Summary b = any.apply(random);
          Summary c = any.apply(random);
          assertThat(view.apply(a.plus(b))).isEqualTo(view.apply(b.plus(a)));
          assertThat(view.apply(a.plus(b).plus(c))).isEqualTo(view.apply(a.plus(b.plus(c))));
          ByteWriter packed = new ByteWriter();
          a.plus(b).writeTo(packed);
          Summary copy = Summary.readFrom(new ByteReader(packed.toByteArray()));
          assertThat(view.apply(copy)).isEqualTo(view.apply(a.plus(b)));
        });
  }

  private static void add(String number, Lane lane) {
    NumberReader reader = new NumberReader(null);
    reader.read(number);
    if (reader.shortValue() == ShortDecimal.NONE) {
      lane.add(3, Summary.of(reader.value(), true));
    } else {
      long[] codes = {ShortDecimal.NONE, reader.shortValue()};
      lane.addAll(new int[] {3, 3}, codes, codes.length);
    }
  }

  private static List<String> all(Summary summary) {
    return Stream.of(Statistic.values()).map(summary::text).toList();
  }

  private static List<String> plainly(List<BigDecimal> values) {
    BigDecimal count = BigDecimal.valueOf(values.size());
    BigDecimal sum = values.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    BigDecimal mean = sum.divide(count, WIDE);
    BigDecimal variance =
        values.stream()
            .map(value -> value.subtract(mean).pow(2))
            .reduce(BigDecimal.ZERO, BigDecimal::add)
            .divide(count.subtract(BigDecimal.ONE), WIDE);
    int scale =
        6 + values.stream().mapToInt(v -> v.stripTrailingZeros().scale()).reduce(0, Math::max);
    return Stream.of(
            Collections.min(values),
            Collections.max(values),
            count,
            sum,
            mean.setScale(scale, RoundingMode.HALF_EVEN),
            variance.sqrt(WIDE).setScale(scale, RoundingMode.HALF_EVEN))
        .map(value -> value.stripTrailingZeros().toPlainString())
        .toList();
  }
}
