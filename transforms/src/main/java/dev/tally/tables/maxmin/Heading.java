package dev.tally.tables.maxmin;

import java.io.Serializable;
import java.util.List;

/**
 * The columns of a result, and the columns of the input that it draws on.
 *
 * @param used the value columns, each by its name or else its number
 * @param leftOut the columns that were passed over as text
 * @param widest the fields if every column that may hold values does
 */
public record Heading(
    List<Field> fields, List<String> used, List<String> leftOut, List<Field> widest)
    implements Serializable {

  /** What a column of a result holds. */
  public enum Role {
    KEY,
    TEXT,
    COUNT,
    /** A number in plain decimal, or nothing. */
    NUMBER
  }

  /** A column of a result. No two have the same name, in any case. */
  public record Field(String name, Role role) implements Serializable {}
}
