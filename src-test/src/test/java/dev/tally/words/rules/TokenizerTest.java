package dev.tally.words.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.internal.words.rules.Splitters;
import dev.tally.internal.words.rules.Stemmer;
import dev.tally.internal.words.rules.WordSink;
import dev.tally.testing.Seeded;
import dev.tally.words.PlainWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.Test;

public class TokenizerTest {
  private static final Locale TURKISH = Locale.forLanguageTag("tr");

  @Test
  public void everyRuleAgreesWithItsOracleOnRandomUnicode() {
    for (TokenRule rule : TokenRule.values()) {
      Seeded.forAll(
          300,
          random -> {
            String text = PlainWords.randomText(random, 60);
            boolean lower = random.nextBoolean();
            Locale locale = Seeded.oneOf(random, List.of(Locale.ROOT, TURKISH));
            Tokenizer tokenizer = Tokenizer.of(rule).withLowerCase(lower).withLocale(locale);
            assertThat(words(tokenizer, text))
                .as("%s on %s", tokenizer, text.codePoints().boxed().toList())
                .isEqualTo(PlainWords.words(text, rule, lower, locale));
          });
    }
  }

  @Test
  public void unicodeKeepsWhatBelongsInsideAWord() {
    assertThat(unicode("We’ll 'go' rock'n'roll dogs' 3.14 1,000. end.Next fac\u00ADtory _x_"))
        .containsExactly(
            "we'll", "go", "rock'n'roll", "dogs", "3.14", "1,000", "end", "next", "factory", "x");
    assertThat(unicode("cafe\u0301\u00A0CAFÉ می\u200Cروم हिंदी"))
        .containsExactly("café", "café", "می\u200Cروم", "हिंदी");
  }

  @Test
  public void lettersMayBeNewerThanTheJdk() {
    assertThat(unicode("Ꟁa ꟁa xࡰy Ⱟb")).containsExactly("ꟁa", "ꟁa", "xࡰy", "ⱟb");
    // A capital of Unicode 17, which Java 25 does not know.
    assertThat(unicode("\uA7CEa")).containsExactly("\uA7CFa");
    assertThat(words(Tokenizer.matching(".+"), "\uA7CEa")).containsExactly("\uA7CFa");
    assertThat(StopList.of("\uA7CEa").contains("\uA7CFa")).isTrue();
  }

  @Test
  public void unicodeSplitsScriptsWithoutSpaces() {
    assertThat(unicode("我喜欢北京。iPhone手机")).containsExactly("我", "喜欢", "北京", "iphone", "手机");
    assertThat(unicode("ฉันกินข้าว")).containsExactly("ฉัน", "กิน", "ข้าว");
    assertThat(unicode("東京のホテル")).containsExactly("東京", "の", "ホテル");
  }

  @Test
  public void englishStopListIsSparks() {
    StopList english = StopList.of(Language.ENGLISH);
    assertThat(english.size()).isEqualTo(181);
    assertThat(List.of("The", "don", "we'll", "NOW")).allMatch(english::contains);
    assertThat(List.of("one", "may", "well", "")).noneMatch(english::contains);
  }

  @Test
  public void stopListsAreSpelledByTheUnicodeRuleAlone() {
    StopList list = StopList.of("We’ll", "Mr.", "cafe\u0301", "re-run");
    StopList unicode = list.spelledAs(Tokenizer.of(TokenRule.UNICODE));
    assertThat(List.of("we'll", "mr", "café")).allMatch(unicode::contains);
    assertThat(List.of("re", "run")).noneMatch(unicode::contains);
    StopList notebook = list.spelledAs(Tokenizer.of(TokenRule.ASCII_LETTERS));
    assertThat(List.of("well", "mr", "caf")).noneMatch(notebook::contains);
  }

  @Test
  public void stopListsIgnoreCaseAsTheLanguageHasIt() {
    Tokenizer turkish = Tokenizer.of(TokenRule.UNICODE).withLocale(TURKISH);
    assertThat(List.of("ışık", "iki"))
        .allMatch(StopList.of("IŞIK", "İKİ").spelledAs(turkish)::contains);
    assertThat(List.of("από", "της", "ΕΙΝΑΙ")).allMatch(StopList.of(Language.GREEK)::contains);
  }

  @Test
  public void everyLanguageLoads() {
    for (Language language : Language.values()) {
      if (language.hasStopList()) {
        assertThat(language.stopWords()).as("%s", language).hasSizeGreaterThan(10);
        assertThat(language.stopWords())
            .noneMatch(word -> word.matches("(?s).*(#| \\||\\uFEFF).*"));
      }
      if (language.hasStemmer()) {
        assertThat(new Stemmer(language).stem("42 7")).as("%s", language).isEqualTo("42 7");
      }
    }
    assertThat(new Stemmer(Language.ENGLISH).stem("running dogs")).isEqualTo("run dog");
    assertThat(new Stemmer(Language.RUSSIAN).stem("книгами")).isEqualTo("книг");
    assertThat(new Stemmer(Language.CZECH).stem("hradech")).isEqualTo("hrad");
  }

  private static List<String> unicode(String text) {
    return words(Tokenizer.of(TokenRule.UNICODE), text);
  }

  private static List<String> words(Tokenizer tokenizer, String text) {
    List<String> words = new ArrayList<>();
    WordSink split =
        Splitters.of(
            tokenizer, (bytes, from, to) -> words.add(new String(bytes, from, to - from, UTF_8)));
    for (String chunk : PlainWords.matches("\\S+", 0, text)) {
      byte[] padded = ("é" + chunk + "Z").getBytes(UTF_8);
      split.word(padded, 2, padded.length - 1);
    }
    return words;
  }
}
