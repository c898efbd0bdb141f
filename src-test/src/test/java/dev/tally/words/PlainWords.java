package dev.tally.words;

import com.ibm.icu.lang.UCharacter;
import dev.tally.testing.Seeded;
import dev.tally.words.rules.TokenRule;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The oracle: the token rules as regular expressions on strings, and random text to try. */
public final class PlainWords {
  private static final String UNICODE_WORD =
      "[\\p{L}\\p{N}](?:[\\p{L}\\p{M}\\p{N}]|['\\u200C\\u200D](?=\\p{L})"
          + "|(?<=\\p{Nd})[.,](?=\\p{Nd}))*";
  private static final List<String> SPACES =
      List.of(" ", " ", " ", " ", "  ", "\t", "\n", "\n", "\r\n", "\r", "\f", "\u000B", "\n \n");
  private static final List<String> PARTS =
      List.of(
          ("a,a,b,The,the,Z,9,1,_,',’,.,\",(,),*,-,~,@,[,é,e\u0301,\u00AD,\u200D,\u200C,\u00A0,İ,I,"
                  + "ß,Σ,ж,Я,हि,٣,½,Ⅷ,𝒜,😀,\u0001,\u001F,\u0085,\u2028,incomprehensibilities")
              .split(","));

  private PlainWords() {}

  /** Returns text without the scripts that ICU splits, for which there is no plain oracle. */
  public static String randomText(Random random, int parts) {
    StringBuilder text = new StringBuilder();
    for (int left = parts; left > 0; left--) {
      int kind = random.nextInt(40);
      if (kind == 0) {
        int codePoint = 1 + random.nextInt(0xDFF);
        // The oracle's patterns know only the letters that the JDK does.
        text.appendCodePoint(Character.isDefined(codePoint) ? codePoint : '?');
      } else {
        text.append(kind == 1 ? "," : Seeded.oneOf(random, kind < 15 ? SPACES : PARTS));
      }
    }
    return text.toString();
  }

  public static List<String> words(String text, TokenRule rule, boolean lower, Locale locale) {
    List<String> words = new ArrayList<>();
    for (String chunk : text.split("\\s+")) {
      words.addAll(split(lower ? UCharacter.toLowerCase(locale, chunk) : chunk, rule));
    }
    words.removeIf(String::isEmpty);
    return words;
  }

  public static List<String> matches(String regex, int flags, String text) {
    return Pattern.compile(regex, flags).matcher(text).results().map(MatchResult::group).toList();
  }

  /** Counts phrases of {@code length} words, which run on until a blank line. */
  public static Map<String, Long> count(
      String text, int length, Function<String, List<String>> wordsOfLine) {
    Map<String, Long> counts = new TreeMap<>();
    List<String> recent = new ArrayList<>();
    for (String line : text.lines().toList()) {
      if (line.matches("\\s*")) {
        recent.clear();
        continue;
      }
      for (String word : wordsOfLine.apply(line)) {
        recent.add(word);
        if (recent.size() == length) {
          counts.merge(String.join(" ", recent), 1L, Long::sum);
          recent.remove(0);
        }
      }
    }
    return counts;
  }

  private static List<String> split(String chunk, TokenRule rule) {
    return switch (rule) {
      case UNICODE ->
          matches(
              UNICODE_WORD,
              0,
              Normalizer.normalize(chunk.replace("\u00AD", ""), Normalizer.Form.NFC)
                  .replace("’", "'"));
      case ASCII_LETTERS -> List.of(chunk.replaceAll("[^A-Za-z]", ""));
      case ASCII_ALNUM -> List.of(chunk.replaceAll("[^A-Za-z0-9]", ""));
      case WORD_CHARS -> matches("[\\p{L}\\p{N}_]+", 0, chunk);
      case WHITESPACE -> List.of(chunk);
      case NO_PUNCTUATION -> List.of(chunk.replaceAll("\\p{Punct}", ""));
      case PIG -> List.of(chunk.split("[\",()*]"));
    };
  }
}
