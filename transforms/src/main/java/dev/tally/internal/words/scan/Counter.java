package dev.tally.internal.words.scan;

/** Counts the words or phrases in the chunks that it is given. */
interface Counter extends ChunkSink {
  /** Returns whether phrases are unfinished, and if so takes only the words that finish them. */
  default boolean beginLookingAhead() {
    return false;
  }

  /** Ends a text: nothing that comes later continues it. */
  default void endText() {}

  /** Hands over the counts and forgets them. */
  void drain();
}
