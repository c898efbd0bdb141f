package dev.tally.cli;

import dev.tally.results.UsageException;
import dev.tally.words.rules.TokenRule;
import dev.tally.words.rules.Tokenizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a word is. */
final class TokenOptions {
  @Option(
      names = "--tokens",
      paramLabel = "RULE",
      description =
          "What a word is: unicode (default), ascii-letters, ascii-alnum, word-chars, whitespace,"
              + " no-punctuation or pig.")
  private @Nullable String rule;

  @Option(
      names = "--tokenPattern",
      paramLabel = "REGEX",
      description = "The words are this pattern's matches in each line.")
  private @Nullable String pattern;

  @Option(
      names = "--case",
      paramLabel = "lower|keep",
      description = "Whether to lower-case. Default: as the rule does.")
  private @Nullable String letterCase;

  @Option(
      names = "--locale",
      paramLabel = "TAG",
      description = "The language to lower-case in, such as tr. Default: none.")
  private @Nullable String locale;

  Tokenizer tokenizer() {
    Tokenizer tokenizer = splitting();
    if (letterCase != null) {
      String choice = Spelling.choose("--case", letterCase, List.of("lower", "keep"));
      tokenizer = tokenizer.withLowerCase(choice.equals("lower"));
    }
    return locale == null ? tokenizer : tokenizer.withLocale(parseLocale(locale));
  }

  private Tokenizer splitting() {
    if (pattern == null) {
      return Tokenizer.of(
          rule == null
              ? TokenRule.UNICODE
              : Spelling.choose("--tokens", rule, List.of(TokenRule.values())));
    }
    if (rule != null) {
      throw new UsageException("--tokens and --tokenPattern both say what a word is. Give one.");
    }
    try {
      return Tokenizer.matching(pattern);
    } catch (PatternSyntaxException e) {
      throw new UsageException(
          "--tokenPattern is not a regular expression: "
              + e.getMessage()
              + "\nTo match a sign such as ( or * itself, put \\ before it.");
    }
  }

  private static Locale parseLocale(String tag) {
    Locale parsed = Locale.forLanguageTag(tag.replaceFirst("\\..*", "").replace('_', '-'));
    // "turkish" is a well-formed tag, which would silently lower-case as English does.
    if (!List.of(Locale.getISOLanguages()).contains(parsed.getLanguage())
        && parsed.getLanguage().length() != 3) {
      throw new UsageException(
          "--locale takes a language tag such as tr, de or pt-BR, not: " + tag);
    }
    return parsed;
  }
}
