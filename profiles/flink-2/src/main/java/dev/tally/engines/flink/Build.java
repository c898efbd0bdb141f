package dev.tally.engines.flink;

import dev.tally.engines.Profile;

/** Tells the shared backend which profile it was built in. */
final class Build {
  static final Profile PROFILE = Profile.FLINK_2;

  private Build() {}
}
