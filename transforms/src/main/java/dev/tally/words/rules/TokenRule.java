package dev.tally.words.rules;

import dev.tally.internal.bytes.ByteWriter;
import java.util.function.IntPredicate;

/**
 * What counts as a word in a chunk, a run of text between ASCII white space. Under every rule, a
 * chunk of the letters a to z is a word as it stands; {@link Tokenizer} relies on that.
 */
public enum TokenRule {
  /** Words of any script, as people would mark them. Lower case. */
  UNICODE(true),
  /** The chunk with all but A-Z deleted, as the usual PySpark notebook has it. Lower case. */
  ASCII_LETTERS(true),
  /** The chunk with all but A-Z and 0-9 deleted, as in Scalding's first example. Lower case. */
  ASCII_ALNUM(true),
  /** Runs of letters, numbers and underscores: Python's {@code \w+}. */
  WORD_CHARS(false),
  /** The chunk itself. */
  WHITESPACE(false),
  /** The chunk with ASCII punctuation deleted, as in Python's {@code hadoop_mapreduce}. */
  NO_PUNCTUATION(false),
  /** The chunk split further at {@code " , ( ) *}, as Pig's {@code TOKENIZE} does. */
  PIG(false);

  private final boolean lowerCases;

  TokenRule(boolean lowerCases) {
    this.lowerCases = lowerCases;
  }

  /** Returns the name that {@code --tokens} takes. */
  @Override
  public String toString() {
    return LowerCase.of(name()).replace('_', '-');
  }

  boolean lowerCases() {
    return lowerCases;
  }

  /** Returns this rule as a function from a chunk to its words, for use by one thread. */
  WordSink splitInto(WordSink words) {
    return switch (this) {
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
}
