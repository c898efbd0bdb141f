package dev.tally.internal.tables.numbers;

/** What a cell holds, and what it shows about its column's decimal mark. */
public enum CellKind {
  /** Empty, or a word such as NA. */
  MISSING,
  TEXT,
  /** A number with too many digits when written out. */
  TOO_LONG,
  /** A number that has the other decimal mark than the one that was asked for. */
  WRONG_MARK,
  /** A number that reads the same under both marks: {@code 12}, {@code 1 234}. */
  PLAIN,
  /** A number only if the point is decimal: {@code 1.5}, {@code 1,234,567}. */
  POINT,
  /** A number only if the comma is decimal: {@code 1,5}, {@code 1.234.567}. */
  COMMA,
  /** A number like {@code 1.234}, whose point may be decimal or group thousands. */
  UNCLEAR_POINT,
  /** A number like {@code 1,234}, whose comma may be decimal or group thousands. */
  UNCLEAR_COMMA;

  /** Whether the cell has a value that can be used. */
  public boolean hasValue() {
    return compareTo(PLAIN) >= 0;
  }

  /** Whether the cell is written as a number, usable or not. */
  public boolean isNumber() {
    return this != MISSING && this != TEXT;
  }
}
