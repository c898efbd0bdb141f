package dev.tally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.testing.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Doing what an error of {@code words} says makes the command succeed. */
public class WordsAdviceTest {
  private static final String TEXT = "the cats ran";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void theValueThatAnErrorOffersIsTaken() throws IOException {
    Path input = file(TEXT);
    String guess = "Did you mean ([\\w-]+)\\?";
    String bound = "at (?:least|most) (\\d+)";
    List<List<String>> cases =
        List.of(
            List.of("--tokens=", "unicod", guess),
            List.of("--case=", "lowr", guess),
            List.of("--stopWords=", "englsh", guess),
            List.of("--stem=", "germn", guess),
            List.of("--with=", "tfdf", guess),
            List.of("--sort=", "wrd", guess),
            List.of("--locale=", "turkish", "such as (\\w+)"),
            List.of("--locale=", "turkish", "or ([\\w-]+), not"),
            List.of("--top=", "0", bound),
            List.of("--ngrams=", "0", bound),
            List.of("--ngrams=", "101", bound),
            List.of("--minCount=", "-1", bound),
            List.of("--minLength=", "-1", bound));
    for (List<String> wrong : cases) {
      String error = Tally.run("words", input, wrong.get(0) + wrong.get(1)).fails(2);
      Tally.run("words", input, wrong.get(0) + advice(wrong.get(2), error)).succeeds();
    }
  }

  @Test
  public void oneOfTwoRulesIsEnough() throws IOException {
    Path input = file(TEXT);
    assertThat(Tally.run("words", input, "--tokens=pig", "--tokenPattern=c.t").fails(2))
        .contains("Give one");
    assertThat(Tally.run("words", input, "--tokenPattern=c.t").succeeds()).isEqualTo("cat\t1\n");
  }

  @Test
  public void aSignInAPatternIsEscaped() throws IOException {
    Path input = file("f(x)");
    assertThat(Tally.run("words", input, "--tokenPattern=f(").fails(2)).contains("\\ before");
    assertThat(Tally.run("words", input, "--tokenPattern=f\\(").succeeds()).isEqualTo("f(\t1\n");
  }

  @Test
  public void aStopListIsSavedAsUtf8() throws IOException {
    Path input = file("thé vert");
    Path list = Files.write(file(""), new byte[] {'t', 'h', (byte) 0xE9, '\n'});
    assertThat(Tally.run("words", input, "--stopWords=" + list).fails(1)).contains("UTF-8 files");
    Files.writeString(list, "thé\n");
    assertThat(Tally.run("words", input, "--stopWords=" + list).succeeds()).isEqualTo("vert\t1\n");
  }

  @Test
  public void textWithoutWhiteSpaceIsReadByAPatternWithABound() throws IOException {
    Path input = file("x".repeat(17_000_000));
    String pattern = advice("--tokenPattern='(.+)'", Tally.run("words", input).fails(1));
    assertThat(byPattern(input, pattern).succeeds()).endsWith("x\t170000\n");

    String bound = advice("write (\\S+) for \\+", byPattern(input, "x+").fails(1));
    assertThat(byPattern(input, "x" + bound).succeeds()).endsWith("x\t17000\n");
  }

  @Test
  public void aGroupThatRepeatsTooOftenIsMadePossessive() throws IOException {
    Path input = file("ab".repeat(2_000_000));
    String pattern = advice("write (\\S+) for", byPattern(input, "(a|b)*").fails(1));
    assertThat(byPattern(input, pattern).succeeds()).hasSize(4_000_003);
  }

  @Test
  public void aRepeatThatBacktracksIsMadePossessiveOrBounded() throws IOException {
    Path words = file("ok\n" + "a".repeat(60) + " " + "b".repeat(20));
    assertThat(byPattern(words, "(\\w+){20}!|ok").fails(1)).contains("line 2", "\\w++");
    assertThat(byPattern(words, "(\\w++){20}!|ok").succeeds()).isEqualTo("ok\t1\n");

    Path blob = file("a".repeat(100_000) + " me@home");
    String bounded = advice("bound it, as in (\\S+)\\.", byPattern(blob, "\\w+@\\w+").fails(1));
    assertThat(byPattern(blob, bounded + "@\\w+").succeeds()).isEqualTo("me@home\t1\n");
  }

  private static Tally byPattern(Path input, String pattern) {
    return Tally.run("words", input, "--tokenPattern=" + pattern);
  }

  private static String advice(String regex, String error) {
    Matcher advice = Pattern.compile(regex).matcher(error);
    assertThat(advice.find()).as(error).isTrue();
    return advice.group(1);
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.newFile().toPath(), text);
  }
}
