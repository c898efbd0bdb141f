package dev.tally.internal.words.rules;

/** Receives words as UTF-8. The bytes are valid during the call only. */
@FunctionalInterface
public interface WordSink {
  void word(byte[] bytes, int from, int to);
}
