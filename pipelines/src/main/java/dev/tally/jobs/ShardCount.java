package dev.tally.jobs;

import dev.tally.input.InputPlan;

/** How many shards a job's shuffle gets. */
public final class ShardCount {
  /** The submitter keeps a file open for each shard while it merges. */
  private static final int MOST = 4096;

  /** Up to here shards are small, so that their tables stay in the processor's cache. */
  private static final int MANY = 64;

  /** A guess, for sizing a job under a limit. */
  private static final double LINE_BYTES = 64;

  private ShardCount() {}

  /** How many words or keys differ is not known in advance, so this allows for most of them. */
  public static int of(InputPlan input) {
    double lines = input.pieces().get(0).selection().limit();
    double megabytes = Math.min((double) input.estimatedBytes(), lines * LINE_BYTES) / 1e6;
    return (int) Math.min(MOST, 1 + Math.max(Math.min(MANY - 1, megabytes / 4), megabytes / 256));
  }
}
