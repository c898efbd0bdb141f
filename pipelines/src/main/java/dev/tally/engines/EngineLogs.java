package dev.tally.engines;

import org.apache.commons.lang3.reflect.MethodUtils;
import org.slf4j.LoggerFactory;

/** Turns the logs of Beam, Spark, Flink and Hadoop in this process on or off. */
public final class EngineLogs {
  private static final String SIMPLE_LOGGER_LEVEL = "org.slf4j.simpleLogger.defaultLogLevel";

  private EngineLogs() {}

  /** Must come before any use of Beam: the logger reads its level once. */
  public static void show(boolean verbose) {
    System.setProperty(SIMPLE_LOGGER_LEVEL, verbose ? "info" : "off");
    restore();
    // If two threads were to start it at once, it would say so on stderr.
    LoggerFactory.getILoggerFactory();
  }

  /** Applies the choice again, after an engine has loaded settings of its own. */
  public static void restore() {
    if ("off".equals(System.getProperty(SIMPLE_LOGGER_LEVEL)) && isSubmitted()) {
      silenceLog4j();
    }
  }

  /** Is the logger that of spark-submit or flink run? Tally's own builds bring another. */
  private static boolean isSubmitted() {
    return EngineLogs.class.getResource("/org/slf4j/simple/SimpleLogger.class") == null;
  }

  private static void silenceLog4j() {
    try {
      Object off = Class.forName("org.apache.logging.log4j.Level").getField("OFF").get(null);
      MethodUtils.invokeStaticMethod(
          Class.forName("org.apache.logging.log4j.core.config.Configurator"),
          "setAllLevels",
          "",
          off);
    } catch (ReflectiveOperationException otherLogger) {
      // A cluster with another logging back end keeps its own settings.
    }
  }
}
