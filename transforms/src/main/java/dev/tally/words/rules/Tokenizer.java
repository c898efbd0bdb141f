package dev.tally.words.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.words.rules.Splitters;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How text becomes words: a rule or a pattern, and what happens to case. It is immutable. */
public final class Tokenizer implements Serializable {
  private static final long serialVersionUID = 1L;

  private final TokenRule rule;
  private final @Nullable Pattern pattern;
  private final boolean lowerCase;
  private final Locale locale;

  private Tokenizer(TokenRule rule, @Nullable Pattern pattern, boolean lowerCase, Locale locale) {
    this.rule = rule;
    this.pattern = pattern;
    this.lowerCase = lowerCase;
    this.locale = locale;
  }

  /** Returns a tokenizer that follows a rule, and treats case as that rule does. */
  public static Tokenizer of(TokenRule rule) {
    return new Tokenizer(rule, null, rule.lowerCases(), Locale.ROOT);
  }

  /**
   * Returns a tokenizer whose words are a pattern's matches in each line, lower-cased afterwards.
   * {@code \w}, {@code \d} and {@code \b} cover Unicode as the running JDK knows it.
   */
  public static Tokenizer matching(String regex) {
    Pattern pattern = Pattern.compile(regex, Pattern.UNICODE_CHARACTER_CLASS);
    return new Tokenizer(TokenRule.WHITESPACE, pattern, true, Locale.ROOT);
  }

  public Tokenizer withLowerCase(boolean lower) {
    return new Tokenizer(rule, pattern, lower, locale);
  }

  /** Lower-cases as this locale does: in Turkish, {@code I} becomes {@code ı}. */
  public Tokenizer withLocale(Locale newLocale) {
    return new Tokenizer(rule, pattern, lowerCase, newLocale);
  }

  /** Returns the pattern whose matches are the chunks, or null where white space parts them. */
  public @Nullable Pattern pattern() {
    return pattern;
  }

  public TokenRule rule() {
    return rule;
  }

  public boolean lowerCases() {
    return lowerCase;
  }

  public Locale locale() {
    return locale;
  }

  /**
   * Returns a stop word as this tokenizer would spell it. The rules that reproduce other tools
   * leave it alone, as those tools do: {@code we'll} on a list must not remove {@code well}.
   */
  String spell(String stopWord) {
    if (rule != TokenRule.UNICODE) {
      return stopWord;
    }
    List<String> words = new ArrayList<>();
    byte[] chunk = stopWord.getBytes(UTF_8);
    Splitters.of(rule, (bytes, from, to) -> words.add(new String(bytes, from, to - from, UTF_8)))
        .word(chunk, 0, chunk.length);
    return words.size() == 1 ? words.get(0) : stopWord;
  }

  @Override
  public String toString() {
    return (pattern == null ? rule : "/" + pattern + "/")
        + (lowerCase ? (", lower case " + locale).stripTrailing() : "");
  }
}
