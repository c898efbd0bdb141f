package dev.tally.results.targets;

import dev.tally.internal.files.Reasons;
import dev.tally.results.UsageException;
import java.io.IOException;

/**
 * A place that the user asked for, and the messages about it.
 *
 * @param option such as {@code --output}
 * @param path as it was typed
 */
public record Request(String option, String path, boolean overwrite) {
  /** Stands for stdout, where no path is given. */
  public static Request stdout(boolean overwrite) {
    return new Request("", "stdout", overwrite);
  }

  public boolean isFolder() {
    return path.endsWith("/");
  }

  /** Returns an error that names the path as it was typed, and no temporary one. */
  public IOException failure(IOException cause) {
    if (cause instanceof Refusal) {
      return cause;
    }
    IOException failure =
        refusal(
            "cannot be written: "
                + Reasons.of(cause)
                + ".\nGive "
                + (option.isEmpty() ? "--output" : option)
                + " a place that has room and that you may write.");
    failure.initCause(cause);
    return failure;
  }

  IOException refusal(String cause) {
    return new Refusal(this + " " + cause);
  }

  void checkMayReplace() throws IOException {
    if (!overwrite) {
      throw refusal("already exists.\nAdd --overwrite to replace it, or choose another path.");
    }
  }

  IOException isAFolder() {
    return refusal(
        option.equals("--output")
            ? "is a folder.\nName a file, or end the path with / for a folder of part files (with --overwrite, unless it is empty)."
            : "is a folder.\nName a file.");
  }

  IOException isAFile() {
    return refusal(
        "is a file.\nTo replace it, leave out the / and give --overwrite; or choose another path.");
  }

  UsageException endangers(String input) {
    String relation = isFolder() ? " holds the input " : " is the input ";
    return new UsageException(this + relation + input + "\nWrite the result somewhere else.");
  }

  @Override
  public String toString() {
    return option.isEmpty() ? path : option + "=" + path;
  }

  /** An error whose message is ready for the user. */
  private static final class Refusal extends IOException {
    private static final long serialVersionUID = 1L;

    Refusal(String message) {
      super(message);
    }
  }
}
