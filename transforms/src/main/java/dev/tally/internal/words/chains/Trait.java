package dev.tally.internal.words.chains;

/** What is known of a collection of bags or counts while the pipeline is built. */
public enum Trait {
  // These spare a shuffle. They hold only for the very collection that a word transform gave.

  /** Added up, with one bag for each shard in a window's pane. */
  SHARDED,
  /** A word is there once in a window's pane. */
  DISTINCT,

  // These hold for some of the words, and stay with them through a Flatten or a Window.

  /** Kept apart by document. */
  BY_DOCUMENT,
  /** Added up over their documents, of which only the number is left. */
  POOLED,
  /** Read without documents. */
  NO_DOCUMENTS,
  /** The number of documents that hold a word can no longer be told. */
  FILES_LOST,
  /** Rarer words are gone, and only the sum of their counts is left. */
  CUT,
  /** The sum that shares are of can no longer be told. */
  TOTAL_LOST,
  /** Without rank and share. */
  UNSCORED,
  /** Elements of different times share one timestamp. */
  PACKED,
  /** Each pane repeats the counts of the one before. */
  RUNNING
}
