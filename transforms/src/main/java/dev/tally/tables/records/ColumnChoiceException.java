package dev.tally.tables.records;

import dev.tally.internal.errors.Wording;

/** A choice of columns that the table does not allow. The message is meant for the user. */
public final class ColumnChoiceException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public ColumnChoiceException(String message) {
    super(Wording.forLibrary(message));
    Wording.keepDraft(this, message);
  }
}
