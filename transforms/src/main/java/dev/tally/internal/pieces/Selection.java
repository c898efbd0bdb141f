package dev.tally.internal.pieces;

import dev.tally.input.Document;
import java.io.Serializable;

/**
 * Which lines or rows of the input are taken.
 *
 * @param limit how many, from the start; {@code Long.MAX_VALUE} for all
 * @param probability the chance that each of those is kept
 * @param seed decides which are kept
 */
public record Selection(long limit, double probability, long seed) implements Serializable {
  public static final Selection ALL = new Selection(Long.MAX_VALUE, 1, 0);

  public boolean limits() {
    return limit != Long.MAX_VALUE;
  }

  public boolean samples() {
    return probability < 1;
  }

  /** Whether the line or row that starts at this offset is kept, however the input is split. */
  public boolean keeps(Document document, long offset) {
    long draw = mix(mix(mix(mix(seed) + document.file()) + document.position()) + offset);
    return (draw >>> 11) * 0x1.0p-53 < probability;
  }

  private static long mix(long value) {
    long mixed = (value + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }
}
