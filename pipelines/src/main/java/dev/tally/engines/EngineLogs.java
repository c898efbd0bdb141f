package dev.tally.engines;

import java.net.URI;
import java.net.URL;
import java.util.Objects;
import org.slf4j.LoggerFactory;

/** Turns the logs of Beam, Spark, Flink and Hadoop in this process on or off. */
public final class EngineLogs {
  private static final String SIMPLE_LOGGER_LEVEL = "org.slf4j.simpleLogger.defaultLogLevel";

  private EngineLogs() {}

  /** Must come before any use of Beam: the logger reads its level once. */
  public static void show(boolean verbose) {
    System.setProperty(SIMPLE_LOGGER_LEVEL, verbose ? "info" : "off");
    if (!verbose && isSubmitted()) {
      silenceLog4j();
    }
    // If two threads were to start it at once, it would say so on stderr.
    LoggerFactory.getILoggerFactory();
  }

  /** Is the logger that of spark-submit or flink run? Tally's own builds bring another. */
  private static boolean isSubmitted() {
    return EngineLogs.class.getResource("/org/slf4j/simple/SimpleLogger.class") == null;
  }

  private static void silenceLog4j() {
    try {
      URL silent = Objects.requireNonNull(EngineLogs.class.getResource("silent-log4j2.properties"));
      Class.forName("org.apache.logging.log4j.core.config.Configurator")
          .getMethod("reconfigure", URI.class)
          .invoke(null, URI.create(silent.toString()));
    } catch (ReflectiveOperationException otherLogger) {
      // A cluster with another logging back end keeps its own settings.
    }
  }
}
