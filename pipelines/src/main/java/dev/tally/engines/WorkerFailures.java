package dev.tally.engines;

import dev.tally.input.BadInputException;
import dev.tally.internal.errors.Wording;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Finds what went wrong on a worker, of which an engine may hand back only the printed trace. */
final class WorkerFailures {
  private static final Pattern BAD_INPUT =
      Pattern.compile(
          // The name comes last on a line of wrappers, twice from Flink, and a trace follows its
          // message.
          "(?:"
              + Pattern.quote(BadInputException.class.getName())
              + ": )+(.*?)\\R\\t(?:at |\\.\\.\\. )",
          Pattern.DOTALL);

  /** 52 is the status with which a Spark executor leaves when its heap is full. */
  private static final Pattern OUT_OF_MEMORY =
      Pattern.compile("java\\.lang\\.OutOfMemoryError|exited with code 52\\b");

  private WorkerFailures() {}

  /** Returns a failure whose causes hold the worker's own, as they do on the Direct runner. */
  static RuntimeException restore(Exception failure) {
    if (ExceptionUtils.indexOfType(failure, BadInputException.class) < 0) {
      String trace = ExceptionUtils.getStackTrace(failure);
      Matcher badInput = BAD_INPUT.matcher(trace);
      if (badInput.find()) {
        return new BadInputException(Wording.draftIn(trace, badInput.group(1)), failure);
      }
      if (OUT_OF_MEMORY.matcher(trace).find()) {
        return new IllegalStateException(new OutOfMemoryError("on a worker").initCause(failure));
      }
    }
    return failure instanceof RuntimeException unchecked
        ? unchecked
        : new IllegalStateException(failure);
  }
}
