package dev.tally.internal.files;

import dev.tally.internal.errors.Wording;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says why an input cannot be read, in words for the user that follow the input's name. */
public final class UnreadableException extends IOException {
  private static final long serialVersionUID = 1L;

  public UnreadableException(String message) {
    this(message, null);
  }

  public UnreadableException(String message, @Nullable Throwable cause) {
    super(Wording.forLibrary(message), cause);
    Wording.keepDraft(this, message);
  }

  /** Puts any failure to read or unpack a file in such words. */
  public static String explain(IOException failure) {
    if (failure instanceof UnreadableException) {
      return Wording.draftOf(failure);
    }
    if (failure instanceof AccessDeniedException denied) {
      return "no permission to read " + denied.getFile();
    }
    if (failure instanceof FileSystemException) {
      return "cannot be read: " + failure.getMessage();
    }
    String detail = Objects.requireNonNullElse(failure.getMessage(), "it ends too early");
    String state = failure instanceof EOFException ? "truncated" : "truncated or damaged";
    return state + " (" + detail + ")\nCopy or download the file again.";
  }
}
