package dev.tally.engines;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Kills one of a real cluster's two workers while it reads. Finds it through Linux's /proc. */
public class FaultsIT {
  private static final int FILES = 6;
  private static final int BOOKS_PER_FILE = 15;

  @Rule public final TemporaryFolder temp = new TemporaryFolder();

  @Test
  public void sparkSurvivesALostWorker() throws Exception {
    countWhileKilling(Way.SPARK_CLUSTER, "CoarseGrainedExecutorBackend");
  }

  @Test
  public void spark4SurvivesALostWorker() throws Exception {
    countWhileKilling(Way.SPARK_4_CLUSTER, "CoarseGrainedExecutorBackend");
  }

  @Test
  public void flink2SurvivesALostWorker() throws Exception {
    countWhileKilling(Way.FLINK_2_CLUSTER, "TaskManagerRunner");
  }

  @Test
  public void flinkSurvivesALostWorker() throws Exception {
    countWhileKilling(Way.FLINK_1_20_CLUSTER, "TaskManagerRunner");
  }

  private void countWhileKilling(Way way, String workerClass) throws Exception {
    Path input = writeSlowInput();
    Command job = way.tally(input, Book.jobOver(input)).start();

    Optional<ProcessHandle> victim = Optional.empty();
    while (victim.isEmpty() && job.process().isAlive()) {
      Thread.sleep(100);
      victim = job.process().descendants().filter(p -> reads(p, workerClass, input)).findFirst();
    }
    victim.ifPresent(worker -> {
      if (way.isSpark()) {
        // The daemon above an executor would only start another.
        worker.parent().orElseThrow().destroyForcibly();
      }
      worker.destroyForcibly();
    });

    String counts = job.await().output();
    assertThat(victim).as("a worker killed in the middle of the job").isPresent();
    assertThat(counts).isEqualTo(multiplied(Book.counts(), FILES * BOOKS_PER_FILE));
  }

  /** bzip2 keeps the workers busy for seconds on a few megabytes. */
  private Path writeSlowInput() throws IOException {
    ByteArrayOutputStream book = new ByteArrayOutputStream();
    try (OutputStream out = new BZip2CompressorOutputStream(book)) {
      Files.copy(Book.TEXT, out);
      out.write('\n');
    }
    Path folder = temp.newFolder().toPath().toRealPath();
    for (int file = 0; file < FILES; file++) {
      try (OutputStream out = Files.newOutputStream(folder.resolve(file + ".bz2"))) {
        for (int copy = 0; copy < BOOKS_PER_FILE; copy++) {
          book.writeTo(out);
        }
      }
    }
    return folder;
  }

  private static boolean reads(ProcessHandle process, String mainClass, Path folder) {
    Path proc = Path.of("/proc", Long.toString(process.pid()));
    try (Stream<Path> descriptors = Files.list(proc.resolve("fd"))) {
      if (Files.readString(proc.resolve("cmdline")).contains(mainClass)) {
        for (Path descriptor : descriptors.toList()) {
          if (folder.equals(Files.readSymbolicLink(descriptor).getParent())) {
            return true;
          }
        }
      }
      return false;
    } catch (IOException | UncheckedIOException closedMeanwhile) {
      return false;
    }
  }

  private static String multiplied(String counts, int times) {
    return Pattern.compile("\t(\\d+)\n")
        .matcher(counts)
        .replaceAll(count -> "\t" + Long.parseLong(count.group(1)) * times + "\n");
  }
}
