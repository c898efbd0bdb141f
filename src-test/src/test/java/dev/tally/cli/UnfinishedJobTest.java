package dev.tally.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.engines.Engine;
import dev.tally.input.InputPlan;
import dev.tally.input.TextPiece;
import dev.tally.internal.beam.Steps;
import dev.tally.jobs.Job;
import dev.tally.jobs.ShardCount;
import dev.tally.jobs.Stages;
import dev.tally.runs.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.beam.sdk.coders.SerializableCoder;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;
import picocli.CommandLine;

/** Each job, on a runner that fails in ways that it does not report. */
@RunWith(Parameterized.class)
public class UnfinishedJobTest {
  @Rule public final OutputFixture files = new OutputFixture();
  @Parameter public String commandLine;

  private Engine engine;
  private InputPlan plan;
  private Job job;
  private Scratch scratch;

  @Parameters(name = "{0}")
  public static List<String> jobs() {
    return List.of(
        "words",
        "words --top=1",
        "words --byFile --with=rank,tfidf --top=2",
        "words --ngrams=2 --with=share --minCount=9999",
        "maxmin",
        "maxmin --row=max",
        "reshape --template={2:%d} --onBadInput=skip",
        "lines");
  }

  @Before
  public void planJob() throws IOException {
    Path input = files.write("in.csv", "k,v\n" + "a,1\nb,2\n".repeat(40));
    List<String> args = new ArrayList<>(List.of(commandLine.split(" ")));
    JobCommand command =
        switch (args.remove(0)) {
          case "words" -> new WordsCommand();
          case "maxmin" -> new MaxMinCommand();
          case "reshape" -> new ReshapeCommand();
          default -> new LinesCommand();
        };
    args.addAll(List.of(input.toString(), "--splitSize=100"));
    new CommandLine(command)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .parseArgs(args.toArray(String[]::new));
    engine = Engine.of(List.of(), List.of());
    plan = command.input.read(engine, command.readsTables()).plan();
    job = command.prepare().over(plan, new ShardCount(plan, Long.MAX_VALUE));
    scratch = Scratch.createIn(files.getRoot().toString());
  }

  @After
  public void closeInput() {
    plan.close();
  }

  @Test
  public void anyFileThatIsLostOrCutShortIsNoticed() throws IOException {
    run((piece, out) -> out.accept(piece));
    assertThat(job.result(scratch, plan).summary()).isNotEmpty();
    List<Path> left;
    try (Stream<Path> all = Files.list(Path.of(scratch.path("")))) {
      left = all.filter(file -> !file.endsWith("_private")).toList();
    }
    assertThat(left).hasSizeGreaterThan(1);
    for (Path file : left) {
      byte[] whole = Files.readAllBytes(file);
      Files.delete(file);
      assertUnfinished();
      Files.write(file, Arrays.copyOf(whole, whole.length - 1));
      assertUnfinished();
      Files.write(file, whole);
    }
  }

  @Test
  public void aLostPieceIsNoticed() {
    run((piece, out) -> {
      if (piece.index() != 1) {
        out.accept(piece);
      }
    });
    assertUnfinished();
  }

  @Test
  public void aJobThatNeverRanIsNoEmptyResult() {
    assertUnfinished();
  }

  @Test(timeout = 120_000)
  public void aWorkerThatDiesOfAnErrorFailsTheJob() {
    Steps.Expansion<TextPiece, TextPiece> dying =
        (piece, out) -> {
          if (piece.index() == 1) {
            throw new OutOfMemoryError("Java heap space");
          }
          out.accept(piece);
        };
    assertThatThrownBy(() -> run(dying)).hasStackTraceContaining("OutOfMemoryError");
    assertUnfinished();
  }

  private void run(Steps.Expansion<TextPiece, TextPiece> fault) {
    engine.run(pipeline ->
        job.applyTo(
            pipeline.apply(plan).apply(Steps.emit(SerializableCoder.of(TextPiece.class), fault)),
            scratch,
            new Stages(false, scratch)));
  }

  private void assertUnfinished() {
    assertThatThrownBy(() -> job.result(scratch, plan))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith("The job did not finish");
  }
}
