package dev.tally.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.testing.Seeded;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.beam.sdk.util.SerializableUtils;
import org.junit.Test;

public class TemplateTest {
  @Test
  public void findsFieldsByNameInAnyCaseByNumberAndAsKey() {
    assertThat(fill("{CITY} {1} {key} {3}", "Oslo", "1", "2")).isEqualTo("Oslo Oslo Oslo 2");
  }

  @Test
  public void readsEscapesAndKeepsOtherBackslashes() {
    assertThat(fill("{{{city}}}\\t\\\\t\\d", "a", "1", "2")).isEqualTo("{a}\t\\t\\d");
  }

  @Test
  public void keepsARowOnItsLineAndInItsColumns() {
    assertThat(fill("{1}", "a\tb\r\nc\\", "1", "2")).isEqualTo("a\tb\\r\\nc\\");
    assertThat(fill("{1}\\t{2}", "a\tb", "1", "2")).isEqualTo("a\\tb\t1");
  }

  @Test
  public void formatsNumbersExactly() {
    assertThat(fill("{min:%.2f} {max:%,d}", "a", "1.005", "20000000000000000001"))
        .isEqualTo("1.01 20,000,000,000,000,000,001");
    assertThat(fill("{min:.1f}|{max:%8.2e}|{1:%-3s}|{max:%d%%}", "a", "-0.04", "1234.5"))
        .isEqualTo("0.0|1.23e+03|a  |1235%");
  }

  @Test
  public void leavesAMissingNumberBlank() {
    assertThat(fill("[{min:%.1f}][{max:%4d}]", "a", "", "")).isEqualTo("[][    ]");
  }

  @Test
  public void takesOtherColonsAndYearsAsNames() {
    Template template = Template.parse("{time: start} {2019} {rate %:%.1f} {1}");
    assertThat(template.names()).containsExactly("time: start", "rate %");
    assertThat(template.bindNames(List.of("a", "2019", "rate %", "time: start", ""), -1).columns())
        .containsExactly(0, 1, 2, 3);
  }

  @Test
  public void saysWhatIsWrong() {
    assertRefused("{city", "not closed");
    assertRefused("a}", "closes nothing");
    assertRefused("{}", "name or number");
    assertRefused("{town}", "city, min, max");
    assertRefused("{4}", "1 to 3");
    assertRefused("{min:%q}", "not a format");
    assertRefused("{min:%.2d}", "not a format");
    assertRefused("{city:%d}", "city is text");
    assertThatThrownBy(() -> Template.parse("{AB}").bindNames(List.of("ab", "Ab"), -1))
        .hasMessageContaining("ambiguous");
  }

  @Test
  public void appendsNothingOfARowWhoseNumberIsNone() {
    Template.Bound bound = Template.parse("x {2:%f}").bindNames(List.of("", ""), -1);
    ByteWriter out = new ByteWriter().put("kept");
    for (String cell : List.of("oops", "1e999999999")) {
      assertThatThrownBy(() -> bound.append(Row.of("a", cell), out))
          .isInstanceOf(Template.NotANumberException.class)
          .hasMessageContaining(cell);
    }
    assertThat(out).hasToString("kept");
  }

  @Test
  public void travelsToWorkers() {
    Template template = SerializableUtils.clone(Template.parse("{count:%03d} {word}"));
    ByteWriter out = new ByteWriter();
    SerializableUtils.clone(template.bind(ListedRows.WORDS, 0)).append(Row.of("a", "7"), out);
    assertThat(out).hasToString("007 a");
  }

  @Test
  public void anyTextCanBeEscapedIntoATemplate() {
    Seeded.forAll(
        3000,
        random -> {
          String text = AwkwardText.next(random) + (random.nextBoolean() ? "}" : "");
          String escaped = text.replace("\\", "\\\\").replace("{", "{{").replace("}", "}}");
          BigDecimal number = BigDecimal.valueOf(random.nextLong(), random.nextInt(25));
          int decimals = random.nextInt(8);
          String field = "{min:%" + (random.nextBoolean() ? "1." : ".") + decimals + "f}";
          assertThat(fill(escaped + field + escaped, "a", number.toPlainString(), ""))
              .isEqualTo(
                  text + number.setScale(decimals, RoundingMode.HALF_UP).toPlainString() + text);
        });
  }

  @Test
  public void randomTemplatesWorkOrAreRefusedAsUsage() {
    String[] pieces = "{ } {min: {1 {max:% : % . , - # 0 3 f d g x s e ( \\".split(" ");
    AtomicInteger filled = new AtomicInteger();
    AtomicInteger refused = new AtomicInteger();
    Seeded.forAll(
        20_000,
        random -> {
          StringBuilder text = new StringBuilder(random.nextBoolean() ? "{min:%" : "");
          random.ints(random.nextInt(5), 0, pieces.length).forEach(i -> text.append(pieces[i]));
          try {
            assertThat(fill(text + "}", "a", random.nextInt(3) == 0 ? "0" : "-12.5", ""))
                .doesNotContain("\n");
            filled.incrementAndGet();
          } catch (UsageException e) {
            assertThat(e).hasMessageStartingWith("--template: ");
            refused.incrementAndGet();
          }
        });
    assertThat(filled).hasValueGreaterThan(500);
    assertThat(refused).hasPositiveValue();
  }

  @Test
  public void namesMatchAsTheyDoInOptions() {
    Template template = Template.parse("{café}{b}");
    assertThat(template.bindNames(List.of("a", "Cafe\u0301", " b "), -1).columns())
        .containsExactly(1, 2);
  }

  private static void assertRefused(String template, String cause) {
    assertThatThrownBy(() -> fill(template, "a", "1", "2"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(cause);
  }

  private static String fill(String template, String... cells) {
    ByteWriter out = new ByteWriter();
    Template.parse(template).bind(ListedRows.EXTREMES, 0).append(Row.of(cells), out);
    return out.toString();
  }
}
