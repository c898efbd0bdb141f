package dev.tally.engines;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.stream.Stream;

/** The builds of Tally for clusters. Each serves one major version of one engine. */
public enum Profile {
  SPARK_3("spark", "Spark", 3),
  SPARK_4("spark-4", "Spark", 4),
  FLINK_1("flink", "Flink", 1),
  FLINK_2("flink-2", "Flink", 2);

  private final String id;
  private final String engine;
  private final int major;

  Profile(String id, String engine, int major) {
    this.id = id;
    this.engine = engine;
    this.major = major;
  }

  /** Refuses a cluster whose {@code version}, such as 4.1.2, is another profile's, or nobody's. */
  public void requireToServe(String version) {
    // An engine that was built from source may not know its version.
    if (serves(version) || !version.matches("\\d+\\..*")) {
      return;
    }
    Optional<Profile> right =
        Stream.of(values())
            .filter(other -> other.engine.equals(engine) && other.serves(version))
            .findFirst();
    String advice =
        right
            .map(other ->
                "Send tally-%1$s.jar instead, which Maven builds with -P%1$s, or run ./tally with TALLY_PROFILE=%1$s."
                    .formatted(other.id))
            .orElse("Tally has no build for that version.");
    throw new UncheckedIOException(
        new IOException(
            "This build of Tally is for %s %s, but the cluster runs %s %s.\n%s"
                .formatted(engine, major, engine, version, advice)));
  }

  private boolean serves(String version) {
    return version.startsWith(major + ".");
  }
}
