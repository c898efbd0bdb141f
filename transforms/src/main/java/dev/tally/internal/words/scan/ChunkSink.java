package dev.tally.internal.words.scan;

/** Receives a text's chunks in order, many at a time. */
interface ChunkSink {
  /**
   * Takes the chunks whose starts and ends alternate in {@code bounds[from, to)}. The arrays are
   * valid during the call only.
   */
  void chunks(byte[] bytes, int[] bounds, int from, int to);

  /** Whether this sink is to be told of blank lines, which cost a little to find. */
  default boolean wantsBlankLines() {
    return false;
  }

  default void blankLine() {}

  /** Whether the scanner may stop before the end of the text. */
  default boolean hasEnough() {
    return false;
  }
}
