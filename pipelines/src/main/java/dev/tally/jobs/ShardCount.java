package dev.tally.jobs;

import dev.tally.input.InputPlan;

/** How many shards a job's shuffle gets. */
public final class ShardCount {
  /** The submitter keeps a file open for each shard while it merges. */
  private static final int MOST = 4096;

  // Small shards stay in the processor's cache, but each costs a runner some milliseconds.
  private static final int MANY_FOR_WORDS = 64;
  private static final int MANY_FOR_KEYS = 16;

  /** A guess, for sizing a job under a limit. */
  private static final double LINE_BYTES = 64;

  private ShardCount() {}

  public static int ofWords(InputPlan input) {
    return of(input, MANY_FOR_WORDS);
  }

  /** A table has fewer keys than a text of its size has words, but each core needs a shard. */
  static int ofKeys(InputPlan input) {
    return of(input, Math.min(MANY_FOR_WORDS, Math.max(MANY_FOR_KEYS, input.pieces().size())));
  }

  /** How many words or keys differ is not known in advance, so this allows for most of them. */
  private static int of(InputPlan input, int many) {
    double lines = input.pieces().get(0).selection().limit();
    double megabytes = Math.min((double) input.estimatedBytes(), lines * LINE_BYTES) / 1e6;
    return (int) Math.min(MOST, 1 + Math.max(Math.min(many - 1, megabytes / 4), megabytes / 256));
  }
}
