package dev.tally.internal.words.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.Swar;
import dev.tally.words.rules.TokenRule;
import dev.tally.words.rules.Tokenizer;
import java.util.Locale;
import java.util.function.IntPredicate;

/** Functions from a chunk to its words. Each is for use by one thread. */
public final class Splitters {
  private Splitters() {}

  /** Returns the function that follows a tokenizer. */
  public static WordSink of(Tokenizer tokenizer, WordSink words) {
    WordSink split = of(tokenizer.rule(), words);
    WordSink any = tokenizer.lowerCases() ? lowerCasing(tokenizer.locale(), split) : split;
    // No rule or locale changes a to z.
    return (chunk, from, to) -> {
      if (Swar.isSmallLetters(chunk, from, to)) {
        words.word(chunk, from, to);
      } else {
        any.word(chunk, from, to);
      }
    };
  }

  /** Returns the function that follows a rule, and leaves case alone. */
  public static WordSink of(TokenRule rule, WordSink words) {
    return switch (rule) {
      case UNICODE -> new UnicodeWords(words);
      case ASCII_LETTERS -> keeping(CodePoints::isAsciiLetter, words);
      case ASCII_ALNUM -> keeping(CodePoints::isAsciiLetterOrDigit, words);
      case WORD_CHARS -> runsOf(c -> CodePoints.isLetterOrNumber(c) || c == '_', words);
      case WHITESPACE -> words;
      case NO_PUNCTUATION -> keeping(c -> !CodePoints.isAsciiPunctuation(c), words);
      case PIG -> runsOf(c -> "\",()*".indexOf(c) < 0, words);
    };
  }

  /** These rules treat all that is not ASCII alike, so they can judge byte by byte. */
  private static WordSink keeping(IntPredicate kept, WordSink words) {
    ByteWriter word = new ByteWriter();
    return (chunk, from, to) -> {
      word.clear();
      for (int at = from; at < to; at++) {
        if (kept.test(chunk[at] & 0xFF)) {
          word.put(chunk[at]);
        }
      }
      if (word.size() > 0) {
        words.word(word.array(), 0, word.size());
      }
    };
  }

  private static WordSink runsOf(IntPredicate inWord, WordSink words) {
    return (chunk, from, to) -> {
      int start = from;
      for (int at = from; at < to; at += CodePoints.width(chunk, at)) {
        if (!inWord.test(CodePoints.at(chunk, at))) {
          if (start < at) {
            words.word(chunk, start, at);
          }
          start = at + CodePoints.width(chunk, at);
        }
      }
      if (start < to) {
        words.word(chunk, start, to);
      }
    };
  }

  private static WordSink lowerCasing(Locale locale, WordSink next) {
    boolean asciiIsPlain = LowerCase.of("I", locale).equals("i");
    ByteWriter lower = new ByteWriter();
    return (chunk, from, to) -> {
      lower.clear();
      if (asciiIsPlain && Swar.isAscii(chunk, from, to)) {
        for (int at = from; at < to; at += Long.BYTES) {
          lower.putLong(Swar.lowerCaseAscii(Swar.loadUpTo(chunk, at, to)));
        }
        lower.truncate(to - from);
      } else {
        lower.put(LowerCase.of(new String(chunk, from, to - from, UTF_8), locale));
      }
      next.word(lower.array(), 0, lower.size());
    };
  }
}
