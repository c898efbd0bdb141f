package dev.tally.internal.keyed;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.Swar;

/**
 * Writes blocks, each a length and then so many bytes. An empty block ends a stream of them, so
 * that one that was cut short is an error.
 */
public final class Blocks {
  /** A block ends with the row that takes it past this size. */
  static final int USUAL_BYTES = 1 << 15;

  private Blocks() {}

  public static void begin(ByteWriter block) {
    block.clear().putInt(0);
  }

  public static void end(ByteWriter block) {
    Swar.storeInt(block.array(), 0, block.size() - Integer.BYTES);
  }
}
