package dev.tally.words.rules;

import dev.tally.internal.words.rules.LowerCase;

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

  /** Returns the name in lower case, as in {@code ascii-letters}. */
  @Override
  public String toString() {
    return LowerCase.of(name()).replace('_', '-');
  }

  boolean lowerCases() {
    return lowerCases;
  }
}
