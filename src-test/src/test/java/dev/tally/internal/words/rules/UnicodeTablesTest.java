package dev.tally.internal.words.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import dev.tally.internal.text.NormalForm;
import dev.tally.testing.Seeded;
import dev.tally.words.rules.Language;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.br.BrazilianStemmer;
import org.junit.Test;

/** The short cuts around ICU give ICU's answers. */
public class UnicodeTablesTest {
  private static final Normalizer2 NFC = Normalizer2.getNFCInstance();

  @Test
  public void everyCodePointHasIcusClass() {
    assertSameSet("[[:L:][:N:]]", CodePoints::isLetterOrNumber);
    assertSameSet("[:L:]", CodePoints::isLetter);
    assertSameSet("[:Nd:]", CodePoints::isDigit);
    assertSameSet("[:M:]", CodePoints::isMark);
  }

  @Test
  public void commonCharactersHaveIcusCaseAndNeedNoNormalizing() {
    for (int common : codePoints().filter(CommonCharacters::contains).toArray()) {
      String text = Character.toString(common);
      assertThat(LowerCase.of(text)).isEqualTo(UCharacter.toLowerCase(Locale.ROOT, text));
      assertThat(NFC.isNormalized(text) && NFC.hasBoundaryBefore(common)).as(text).isTrue();
    }
  }

  @Test
  public void caseFollowsItsContextAndLanguage() {
    assertThat(LowerCase.of("ΣΟΦΟΣ, Σ")).isEqualTo("σοφος, σ");
    assertThat(LowerCase.of("İI")).isEqualTo("i\u0307i");
    assertThat(LowerCase.of("İII\u0307", Locale.forLanguageTag("tr"))).isEqualTo("iıi");
    assertThat(LowerCase.of("Ì", Locale.forLanguageTag("lt"))).isEqualTo("i\u0307\u0300");
  }

  @Test
  public void longRunsOfMarksGetIcusNormalForm() {
    String[] marks = "\u0301 \u0323 \u0302 \u0344 \u0F73 \u0345 \u1161 \u11A8 𖵧".split(" ");
    String[] starters = {"", "a", "ệ", "\u1100", "각", "\u212B", "ω", "\u0958", "𝅗𝅥"};
    Seeded.forAll(
        300,
        random -> {
          StringBuilder text = new StringBuilder();
          for (int run = 0; run < 8; run++) {
            text.append(Seeded.pick(random, starters));
            text.append(Seeded.text(random, random.nextInt(3) == 0 ? 400 : 3, marks));
          }
          assertThat(NormalForm.of(text.toString())).isEqualTo(NFC.normalize(text));
        });
  }

  @Test
  public void aLetterMayHaveAMillionMarks() {
    int half = 500_000;
    String ordered = "ạ" + "\u0323".repeat(half - 1) + "\u0301".repeat(half);
    assertThat(NormalForm.of("a" + "\u0301\u0323".repeat(half)).equals(ordered)).isTrue();
  }

  @Test
  public void brazilianStemsAreLucenesWhereTheJdkKnowsTheLetters() {
    class Lucenes extends BrazilianStemmer {
      String of(String word) {
        return Objects.requireNonNullElse(stem(word), word);
      }
    }
    String[] parts = "cas,A,Ção,mente,ando,s,Ж,ő,’,-,!,1,𝒜,中,İ".split(",");
    Seeded.forAll(
        2000,
        random -> {
          String word = "b" + Seeded.text(random, 16, parts);
          assertThat(new BrazilianStems().apply(word)).isEqualTo(new Lucenes().of(word));
        });
    // Java 25 does not know the first letter.
    assertThat(new Stemmer(Language.BRAZILIAN).stem("\uA7CEcasas")).isEqualTo("\uA7CFcas");
  }

  @Test
  public void aWordOfOverAThousandLettersIsItsOwnStem() {
    Stemmer german = new Stemmer(Language.GERMAN);
    assertThat(german.stem("ß".repeat(1000))).doesNotContain("ß");
    assertThat(german.stem("ß".repeat(1001))).isEqualTo("ß".repeat(1001));
  }

  private static void assertSameSet(String icuSet, IntPredicate ours) {
    UnicodeSet icus = new UnicodeSet(icuSet).freeze();
    assertThat(codePoints().filter(c -> ours.test(c) != icus.contains(c))).as(icuSet).isEmpty();
  }

  private static IntStream codePoints() {
    return IntStream.rangeClosed(0, Character.MAX_CODE_POINT);
  }
}
