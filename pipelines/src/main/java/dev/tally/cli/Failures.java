package dev.tally.cli;

import dev.tally.input.BadInputException;
import dev.tally.internal.errors.Wording;
import dev.tally.results.ControlCharacters;
import dev.tally.results.TempFolder;
import dev.tally.results.UsageException;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The one place where errors become messages and exit statuses. */
final class Failures {
  static final int FAILED = 1;
  private static final int WRONG_COMMAND_LINE = 2;

  private final PrintStream err;
  private final boolean verbose;

  Failures(PrintStream err, String[] args) {
    this.err = err;
    this.verbose = Arrays.asList(args).contains("--verbose");
  }

  int report(Throwable error) {
    if (error instanceof ParameterException wrong) {
      return say(WRONG_COMMAND_LINE, describe(wrong));
    }
    if (verbose) {
      error.printStackTrace(err);
    }
    List<Throwable> causes = ExceptionUtils.getThrowableList(error);
    Optional<String> usage = messageOf(UsageException.class, causes);
    if (usage.isPresent()) {
      return say(WRONG_COMMAND_LINE, usage.get());
    }
    return say(
        FAILED,
        TempFolder.explain(causes)
            .or(() -> messageOf(BadInputException.class, causes))
            .or(() -> messageOf(OutOfMemoryError.class, causes).map(ignored -> outOfMemory()))
            .or(() -> messageOf(IOException.class, causes))
            .or(() -> messageOf(UncheckedIOException.class, causes))
            .orElseGet(() -> unexpected(causes.get(causes.size() - 1))));
  }

  private int say(int status, String message) {
    // A message may quote the input, such as the names in its header.
    ("tally: " + message).lines().map(ControlCharacters::escape).forEach(err::println);
    return status;
  }

  private static Optional<String> messageOf(Class<?> kind, List<Throwable> causes) {
    return causes.stream()
        .filter(kind::isInstance)
        .findFirst()
        .map(Wording::draftOf)
        .map(OptionNames::fillIn);
  }

  private static String describe(ParameterException wrong) {
    String hint = "";
    if (wrong instanceof UnmatchedArgumentException unknown) {
      hint =
          Spelling.suggest(
              unknown.getUnmatched().get(0), wrong.getCommandLine().getSubcommands().keySet());
    }
    String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
    return wrong.getMessage() + hint + "\nSee '" + command + " --help'.";
  }

  private static String outOfMemory() {
    return "Out of memory; the heap here is "
        + (Runtime.getRuntime().maxMemory() >> 20)
        + " MB.\nGive it more, as in JAVA_OPTS=-Xmx8g; on a cluster, give the workers more.\n"
        + "Or try a lower --parallelism, or a --sample.";
  }

  private static String unexpected(Throwable cause) {
    return "The job failed: "
        + cause.toString().lines().findFirst().orElse("")
        + "\nRun it again with --verbose for the details.";
  }
}
