package dev.tally.internal.keyed;

import dev.tally.internal.bytes.Signature;

/**
 * Parts keys by their hash. The hashes are cut into so many equal ranges, and those that one shard
 * of a coarser cut covers are its parts.
 */
public record Sharding(int ranges, int parts) {
  public static Sharding into(int shards) {
    return new Sharding(shards, shards);
  }

  /** Returns the sharding that parts one of these parts again. */
  public Sharding finer(int newParts) {
    return new Sharding(ranges * newParts, newParts);
  }

  public int partOf(byte[] bytes, int from, int to) {
    int range = Signature.shardOf(bytes, from, to, ranges);
    return ranges == parts ? range : range % parts;
  }
}
