package dev.tally.internal.tables.stats;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;

/** Writes numbers so that small ones of either sign stay short. */
final class ZigZag {
  private ZigZag() {}

  static void write(long value, ByteWriter out) {
    out.putVarLong(value << 1 ^ value >> 63);
  }

  static long read(ByteReader in) {
    long folded = in.varLong();
    return folded >>> 1 ^ -(folded & 1);
  }
}
