package dev.tally.input;

import dev.tally.internal.errors.Wording;
import dev.tally.internal.files.UnreadableException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A fault in the input, with a message for the user: the file, place, cause and way out. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    this(message, null);
  }

  public BadInputException(String message, @Nullable Throwable cause) {
    super(Wording.forLibrary(message), cause);
    Wording.keepDraft(this, message);
  }

  /** Explains a failure to read the input of this name. */
  public static BadInputException unreadable(String name, IOException cause) {
    return new BadInputException(name + ": " + UnreadableException.explain(cause), cause);
  }
}
