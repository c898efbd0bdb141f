package dev.tally.internal.words.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.testing.Seeded;
import dev.tally.words.PlainWords;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.Test;

public class ScannersTest {
  private static final String BLANK_LINE = "<blank line>";

  @Test
  public void spaceScannerFindsChunksAndBlankLinesHoweverTheBytesArrive() {
    Seeded.forAll(
        300,
        random -> {
          int parts = random.nextInt(30) == 0 ? 40_000 : random.nextInt(300);
          String text = PlainWords.randomText(random, parts);
          assertThat(scan(new SpaceScanner(), text, random)).isEqualTo(plainScan("\\S+", 0, text));
        });
  }

  @Test
  public void patternScannerMatchesLongLinesThroughItsWindow() {
    List<String> patterns = List.of("\\w{1,3}", "^.|.$", "(?<=a)\\S", "\\bthe\\b", "a?", "\\S \\S");
    Seeded.forAll(
        400,
        random -> {
          String text = PlainWords.randomText(random, 400);
          text = random.nextBoolean() ? text : text.replaceAll("[\\r\\n]", " ");
          String regex = Seeded.oneOf(random, patterns);
          int flags = Pattern.UNICODE_CHARACTER_CLASS;
          assertThat(scan(new PatternScanner(Pattern.compile(regex, flags), 24), text, random))
              .as(regex)
              .isEqualTo(plainScan(regex, flags, text));
        });
  }

  @Test
  public void aChunkMayHaveSixteenMegabytesAndNoMore() throws IOException {
    String longest = "x".repeat(SpaceScanner.LONGEST_CHUNK);
    assertThat(scan(new SpaceScanner(), "a " + longest + " b", new Random(1)))
        .extracting(String::length)
        .containsExactly(1, longest.length(), 1);
    assertThatThrownBy(() -> scan(new SpaceScanner(), "a " + longest + "x b", new Random(1)))
        .hasMessageContaining("16 MB");
  }

  @Test
  public void aMatchThatOutrunsTheWindowIsRefusedRatherThanCut() {
    PatternScanner scanner = new PatternScanner(Pattern.compile("x+"), 1000);
    assertThatThrownBy(() -> scan(scanner, "x".repeat(200_000), new Random(1)))
        .isInstanceOf(UnreadableTextException.class);
  }

  @Test
  public void aMatchThatFailsOnlyForWantOfWindowIsRefusedRatherThanMissed() {
    for (String after : List.of("", " \"b\"")) {
      PatternScanner scanner = new PatternScanner(Pattern.compile("<[^>]*>|b"), 1000);
      String text = "<" + after + "x".repeat(10_000) + ">";
      assertThatThrownBy(() -> scan(scanner, text, new Random(1))).hasMessageContaining("1 MB");
    }
  }

  @Test
  public void aGroupMayRepeatAQuarterOfAMillionTimes() throws IOException {
    String quoted = '"' + "a".repeat(250_000) + '"';
    Pattern pattern = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*\"");
    PatternScanner scanner = new PatternScanner(pattern, PatternScanner.REACH);
    assertThat(scan(scanner, "\"é\" " + quoted + "\n\"b\"", new Random(1)))
        .extracting(String::length)
        .containsExactly(3, quoted.length(), 3);
  }

  @Test
  public void endlessBacktrackingIsRefusedByItsSteps() {
    PatternScanner scanner = new PatternScanner(Pattern.compile("(.*a){20}b"), 1000);
    assertThatThrownBy(() -> scan(scanner, "ok\n" + "a".repeat(60), new Random(1)))
        .hasMessage("the pattern backtracks for more than 100015000 steps");
  }

  @Test
  public void theVerdictOnALongLineIsTheSameHoweverItsBytesArrive() {
    Seeded.forAll(
        100,
        random -> {
          String text = "a ".repeat(random.nextInt(100)) + "x".repeat(random.nextInt(80)) + " a";
          assertThat(verdict(text, random)).isEqualTo(verdict(text, random));
        });
  }

  private static String verdict(String text, Random random) {
    try {
      return scan(new PatternScanner(Pattern.compile("x+"), 24), text, random).toString();
    } catch (IOException e) {
      return "refused";
    }
  }

  private static List<String> plainScan(String regex, int flags, String text) {
    List<String> found = new ArrayList<>();
    for (String line : text.lines().toList()) {
      PlainWords.matches(regex, flags, line).stream()
          .filter(match -> !match.isEmpty())
          .forEach(found::add);
      if (line.matches("\\s*")) {
        found.add(BLANK_LINE);
      }
    }
    return innerBlanksOnce(found);
  }

  private static List<String> scan(ChunkScanner scanner, String text, Random random)
      throws IOException {
    List<String> found = new ArrayList<>();
    int mostAtOnce = text.length() > 10_000 ? 100_000 : 1 + random.nextInt(200);
    scanner.scan(
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int at, int length) {
            return super.read(into, at, Math.min(length, 1 + random.nextInt(mostAtOnce)));
          }
        },
        new ChunkSink() {
          @Override
          public void chunks(byte[] bytes, int[] bounds, int from, int to) {
            for (int at = from; at < to; at += 2) {
              found.add(new String(bytes, bounds[at], bounds[at + 1] - bounds[at], UTF_8));
            }
          }

          @Override
          public boolean wantsBlankLines() {
            return true;
          }

          @Override
          public void blankLine() {
            found.add(BLANK_LINE);
          }
        });
    return innerBlanksOnce(found);
  }

  /** All that matters of blank lines is whether one stands between two chunks. */
  private static List<String> innerBlanksOnce(List<String> found) {
    List<String> result = new ArrayList<>();
    for (int at = 0; at < found.size(); at++) {
      boolean beforeChunk = at + 1 < found.size() && !found.get(at + 1).equals(BLANK_LINE);
      if (!found.get(at).equals(BLANK_LINE) || (beforeChunk && !result.isEmpty())) {
        result.add(found.get(at));
      }
    }
    return result;
  }
}
