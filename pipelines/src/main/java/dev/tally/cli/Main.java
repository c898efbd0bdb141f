package dev.tally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The {@code tally} command. */
@Command(
    name = "tally",
    description = "Word counts and per-key extremes for files of any size.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    abbreviateSynopsis = true,
    sortOptions = false,
    usageHelpWidth = 100,
    footerHeading = "%nExamples:%n",
    footer = {
      "  tally words book.txt --stopWords=english --top=15",
      "  tally maxmin weather.csv --key=city --values=temp",
      "  tally words --help"
    })
public final class Main {
  private static final byte[] OUT_OF_MEMORY =
      "tally: Out of memory. Give it more, as in JAVA_OPTS=-Xmx8g.\n".getBytes(UTF_8);

  private final Console console;

  private Main(Console console) {
    this.console = console;
  }

  public static void main(String[] args) {
    int status = Failures.FAILED;
    try {
      status = run(args, Console.system());
    } catch (OutOfMemoryError whileReporting) {
      System.err.write(OUT_OF_MEMORY, 0, OUT_OF_MEMORY.length);
    } finally {
      // A runner's threads would keep the process alive.
      System.exit(status);
    }
  }

  /** Runs a command line and returns its exit status. */
  public static int run(String[] args, Console console) {
    CommandLine command = new CommandLine(new Main(console));
    Map<String, Supplier<Object>> commands = commands();
    // Reading a command's options is slow enough to do it only for the one that runs.
    if (args.length > 0 && commands.containsKey(args[0])) {
      commands.keySet().removeIf(name -> !name.equals(args[0]));
    }
    commands.forEach((name, factory) -> command.addSubcommand(name, factory.get()));
    Failures failures = new Failures(console.err(), args);
    command
        .setOut(new PrintWriter(console.out(), true, UTF_8))
        .setErr(new PrintWriter(console.err(), true, UTF_8))
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(console.outIsTerminal() ? Ansi.AUTO : Ansi.OFF))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true)
        .setParameterExceptionHandler((error, ignored) -> failures.report(error))
        .setExecutionExceptionHandler((error, line, parsed) -> failures.report(error));
    try {
      return command.execute(args);
    } catch (Error error) {
      return failures.report(error);
    }
  }

  Console console() {
    return console;
  }

  private static Map<String, Supplier<Object>> commands() {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("words", WordsCommand::new);
    commands.put("maxmin", MaxMinCommand::new);
    commands.put("reshape", ReshapeCommand::new);
    commands.put("lines", LinesCommand::new);
    commands.put("languages", LanguagesCommand::new);
    return commands;
  }

  /** Reads the version that the build wrote beside this class. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
      try (InputStream in = Objects.requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
        return new String[] {"tally " + new String(in.readAllBytes(), UTF_8).strip()};
      }
    }
  }
}
