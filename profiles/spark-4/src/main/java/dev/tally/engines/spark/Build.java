package dev.tally.engines.spark;

import dev.tally.engines.Profile;

/** Tells the shared backend which profile it was built in. */
final class Build {
  static final Profile PROFILE = Profile.SPARK_4;

  private Build() {}
}
