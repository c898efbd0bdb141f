package dev.tally.cli;

import dev.tally.internal.errors.Setting;
import dev.tally.internal.errors.Wording;
import dev.tally.internal.tables.records.Separators;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The options that stand for the library's settings in its messages. */
final class OptionNames {
  private OptionNames() {}

  static String fillIn(String draft) {
    return Wording.with(OptionNames::of, draft);
  }

  private static String of(Setting setting, @Nullable String value) {
    return option(setting) + (value == null ? "" : "=" + argument(setting, value));
  }

  private static String option(Setting setting) {
    return switch (setting) {
      case ENCODING -> "--encoding";
      case SKIP_BAD_INPUT -> "--onBadInput=skip";
      case SPOOL_FOLDER -> "--tempLocation";
      case TOKEN_PATTERN -> "--tokenPattern";
      case KEY -> "--key";
      case VALUES -> "--values";
      case PER_COLUMN -> "--perColumn";
      case ROW_OF -> "--row";
      case DELIMITER -> "--delimiter";
      case HEADER -> "--header";
      case COLUMN_NAMES -> "--columns or --meta";
      case DECIMAL_MARK -> "--decimal";
    };
  }

  private static String argument(Setting setting, String value) {
    return switch (setting) {
      case TOKEN_PATTERN -> "'" + value + "'";
      case DELIMITER -> Separators.name((byte) value.charAt(0));
      case DECIMAL_MARK, ROW_OF -> value.toLowerCase(Locale.ROOT);
      default -> value;
    };
  }
}
