package dev.tally.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A real process, with its output kept in files. */
final class Command {
  static final Path ROOT = Path.of(System.getProperty("tally.root", ".."));
  static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  record Outcome(int status, String out, String err) {
    /** Returns stdout, having checked that the command succeeded. */
    String output() {
      assertThat(status).as("exit status after:%n%s%s", err, out).isZero();
      return out;
    }
  }

  private final ProcessBuilder builder = new ProcessBuilder(new ArrayList<>());
  private Path out;
  private Path err;
  private Process process;

  /** Takes words, paths and lists of them. */
  static Command in(Path folder, Object... words) {
    Command command = new Command();
    command.builder.directory(folder.toFile());
    command.add(List.of(words));
    return command;
  }

  private void add(Object words) {
    switch (words) {
      case List<?> several -> several.forEach(this::add);
      default -> builder.command().add(words.toString());
    }
  }

  Command with(String variable, Object value) {
    builder.environment().put(variable, value.toString());
    return this;
  }

  Command start() throws IOException {
    out = Files.createTempFile("tally-test", ".out");
    err = Files.createTempFile("tally-test", ".err");
    process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    return this;
  }

  Process process() {
    return process;
  }

  String errSoFar() throws IOException {
    return new String(Files.readAllBytes(err), UTF_8);
  }

  Outcome run() throws IOException, InterruptedException {
    return start().await();
  }

  Outcome await() throws IOException, InterruptedException {
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(8, TimeUnit.MINUTES)).as("%s ends", builder.command()).isTrue();
      return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      stop();
    }
  }

  /** Ends the process and all that it started. */
  void stop() throws IOException {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
    Files.deleteIfExists(out);
    Files.deleteIfExists(err);
  }
}
