package dev.tally.engines;

import dev.tally.results.UsageException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the runner that {@code --runner} names among those on the class path. */
final class Runners {
  static final String DIRECT = "DirectRunner";
  private static final List<String> NAMES = List.of(DIRECT, "SparkRunner", "FlinkRunner");

  private Runners() {}

  /** Without a name, returns the runner that this build holds, and Direct where it has several. */
  static Backend find(@Nullable String name) {
    String wanted = name == null ? null : fullName(name);
    return ServiceLoader.load(Backend.class, Backend.class.getClassLoader()).stream()
        .map(ServiceLoader.Provider::get)
        .filter(backend -> wanted == null || nameOf(backend).equals(wanted))
        .min(Comparator.comparingInt(backend -> NAMES.indexOf(nameOf(backend))))
        .orElseThrow(() -> missing(wanted == null ? DIRECT : wanted));
  }

  /** Takes a name as Beam does: in any case, with its package, or without "Runner". */
  private static String fullName(String name) {
    String simple = name.substring(name.lastIndexOf('.') + 1);
    return NAMES.stream()
        .filter(
            known -> known.equalsIgnoreCase(simple) || profileOf(known).equalsIgnoreCase(simple))
        .findFirst()
        .orElseThrow(() ->
            new UsageException(
                "Unknown runner '%s'. --runner takes %s."
                    .formatted(name, String.join(", ", NAMES))));
  }

  private static UsageException missing(String name) {
    String profile = profileOf(name);
    String jar = name.equals(DIRECT) ? "" : ", or submit tally-" + profile + ".jar to a cluster";
    return new UsageException(
        "This build of Tally does not hold the %s.\nIn a checkout, run ./tally --runner=%s or Maven with -P%s%s."
            .formatted(name, name, profile, jar));
  }

  private static String nameOf(Backend backend) {
    return backend.runner().getSimpleName();
  }

  private static String profileOf(String name) {
    return name.replace("Runner", "").toLowerCase(Locale.ROOT);
  }
}
