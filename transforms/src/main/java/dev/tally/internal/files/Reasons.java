package dev.tally.internal.files;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Why a file operation failed. For the commonest failures Java's message is only the path. */
public final class Reasons {
  private Reasons() {}

  /** Returns the reason in one line, such as "Permission denied". */
  public static String of(Exception failure) {
    if (failure instanceof AccessDeniedException) {
      return "Permission denied";
    } else if (failure instanceof NoSuchFileException) {
      return "No such file or directory";
    } else if (failure instanceof FileAlreadyExistsException) {
      return "A file is in the way";
    }
    String message =
        failure instanceof FileSystemException on ? on.getReason() : failure.getMessage();
    return Objects.requireNonNullElse(message, failure.toString()).lines().findFirst().orElse("");
  }
}
