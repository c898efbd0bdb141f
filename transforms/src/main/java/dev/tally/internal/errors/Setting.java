package dev.tally.internal.errors;

import org.jspecify.annotations.Nullable;

/**
 * A setting that a message may advise. Joined to a string it leaves a mark, for which {@link
 * Wording} later puts the library's name or the command's.
 */
public enum Setting {
  ENCODING("withEncoding", "(Charset.forName(\"%s\"))"),
  SKIP_BAD_INPUT("skippingBadInput()", ""),
  SPOOL_FOLDER("ReadText.withSpoolFolder", "(\"%s\")"),
  TOKEN_PATTERN("Tokenizer.matching", "(\"%s\")"),
  KEY("MaxMinPerKey.withKey", "(\"%s\")"),
  VALUES("MaxMinPerKey.withValues", "(\"%s\")"),
  PER_COLUMN("MaxMinPerKey.withPerColumn", "(%s)"),
  ROW_OF("MaxMinPerKey.withRowOf", "(Statistic.%s)"),
  DELIMITER("TableFormat.withDelimiter", "('%s')"),
  HEADER("TableFormat.withHeader", "(%s)"),
  COLUMN_NAMES("TableFormat.withColumnNames", "(%s)"),
  DECIMAL_MARK("TableFormat.withDecimalMark", "(DecimalMark.%s)");

  private final String method;
  private final String arguments;

  Setting(String method, String arguments) {
    this.method = method;
    this.arguments = arguments;
  }

  /** Returns the mark for this setting with a value. */
  public String setTo(Object value) {
    return "\0" + name() + "=" + value + "\0";
  }

  /** Returns the mark for this setting alone. */
  @Override
  public String toString() {
    return "\0" + name() + "\0";
  }

  String inJava(@Nullable String value) {
    return value == null
        ? method
        : method + arguments.formatted(value.replace("\\", "\\\\").replace("\t", "\\t"));
  }
}
