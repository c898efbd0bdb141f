package dev.tally.jobs;

import dev.tally.input.InputPlan;

/**
 * How many shards a job's shuffle gets.
 *
 * @param tableBytes the memory that a shard's keys should fit in; one that outgrows it takes longer
 */
public record ShardCount(InputPlan input, long tableBytes) {
  /** The submitter keeps a file open for each shard while it merges. */
  private static final int MOST = 4096;

  // Small shards stay in the processor's cache, but each costs a runner some milliseconds.
  private static final int MANY_FOR_WORDS = 64;
  private static final int MANY_FOR_KEYS = 16;

  /** A guess, for sizing a job under a limit. */
  private static final double LINE_BYTES = 64;

  /** Each shard gets a parcel of every bag, and their bookkeeping needs memory too. */
  private static final int MOST_FOR_MEMORY = 128;

  /** The bytes of table that a byte of words needs if none comes twice. */
  private static final int TABLE_PER_BYTE = 3;

  public int ofWords(int phraseLength) {
    return of(MANY_FOR_WORDS, TABLE_PER_BYTE * phraseLength);
  }

  /** A table has fewer keys than a text of its size has words, but each core needs a shard. */
  int ofKeys() {
    return of(Math.min(MANY_FOR_WORDS, Math.max(MANY_FOR_KEYS, input.pieces().size())), 1);
  }

  /** How many words or keys differ is not known in advance, so this allows for most of them. */
  private int of(int many, int tablePerByte) {
    double lines = input.pieces().get(0).selection().limit();
    double bytes = Math.min((double) input.estimatedBytes(), lines * LINE_BYTES);
    double forSpeed = Math.max(Math.min(many - 1, bytes / 4e6), bytes / 256e6);
    double forMemory = Math.min(MOST_FOR_MEMORY - 1, bytes * tablePerByte / tableBytes);
    return (int) Math.min(MOST, 1 + Math.max(forSpeed, forMemory));
  }
}
