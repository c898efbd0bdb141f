package dev.tally.input;

import dev.tally.internal.errors.Wording;
import java.io.Serializable;
import java.util.Comparator;

/**
 * Bad input at one place. Problems sort in input order.
 *
 * @param line the line in the document, from 1; or 0 for all of it
 * @param cause what is wrong there
 */
public record Problem(Document document, long line, String cause)
    implements Comparable<Problem>, Serializable {

  @Override
  public int compareTo(Problem other) {
    return Comparator.comparing(Problem::document)
        .thenComparingLong(Problem::line)
        .thenComparing(Problem::cause)
        .compare(this, other);
  }

  /** Returns the error that stops a job here. */
  public BadInputException toException(String wayOut) {
    return new BadInputException(draft() + "\n" + wayOut);
  }

  @Override
  public String toString() {
    return Wording.forLibrary(draft());
  }

  /** Returns the place and the cause, with any setting still to be named. For the command. */
  public String draft() {
    return document.name() + (line == 0 ? "" : ", line " + line) + ": " + cause;
  }
}
