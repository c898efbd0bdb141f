package dev.tally.runs;

import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.Swar;
import dev.tally.internal.files.FileEntry;
import dev.tally.internal.files.FileStore;
import dev.tally.internal.keyed.Blocks;
import dev.tally.internal.keyed.Receipts;
import dev.tally.internal.keyed.SortedRun;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.commons.lang3.SerializationUtils;
import org.jspecify.annotations.Nullable;

/**
 * The files of rows that a job's workers left, in order. A worker writes its run and then publishes
 * a report of it. The submitter takes no runner's word that the job is done: it wants a report of
 * each run that it planned, and each run as long as its report says.
 *
 * @param notes what the reports had to say besides their totals
 */
public record Runs(List<String> paths, Totals totals, List<Serializable> notes) {
  private static final String REPORT = "report-";

  /** What a worker says of a run that it has finished. */
  public record Report(Totals totals, @Nullable Serializable note) {
    public Report(Totals totals) {
      this(totals, null);
    }
  }

  /** Writes a run, in large blocks: the stream has no buffer. */
  @FunctionalInterface
  public interface Content {
    Report writeTo(OutputStream out) throws IOException;
  }

  /** Saves a run under the number of its piece or shard. Saving it again does no harm. */
  public static void save(Scratch scratch, int number, Content content) {
    String name = "run-" + number + "." + UUID.randomUUID();
    ByteWriter fields =
        scratch.write(
            name,
            file -> {
              CountingOutputStream out = new CountingOutputStream(file);
              Report report = content.writeTo(out);
              return encode(name, out.getByteCount(), report);
            });
    scratch.publish(REPORT + number, fields.toByteArray());
  }

  /** Likewise saves the rows that {@code rows} adds to a sorted run. */
  public static void saveSorted(
      Scratch scratch, int shard, Report report, SortedRun run, SortedRun.Content rows) {
    save(
        scratch,
        shard,
        out -> {
          run.writeTo(out, rows);
          return report;
        });
  }

  /** Returns the runs numbered from 0, or throws unless all that were planned are there whole. */
  public static Runs collect(Scratch scratch, int planned) throws IOException {
    Map<String, byte[]> reports = scratch.published(REPORT);
    Runs runs = read(scratch, reports, planned);
    if (reports.size() > planned) {
      throw unfinished(scratch, reports.size() + " parts came, and " + planned + " were planned");
    }
    return runs;
  }

  private static Runs read(Scratch scratch, Map<String, byte[]> reports, int planned)
      throws IOException {
    SortedSet<Integer> numbers = new TreeSet<>(IntStream.range(0, planned).boxed().toList());
    reports.keySet().forEach(name -> numbers.add(Integer.valueOf(name.substring(REPORT.length()))));
    List<String> paths = new ArrayList<>();
    List<Serializable> notes = new ArrayList<>();
    Totals totals = Totals.NONE;
    for (int number : numbers) {
      String part = "part " + (paths.size() + 1) + " of " + numbers.size();
      byte[] report = reports.get(REPORT + number);
      if (report == null || !isWhole(report)) {
        throw unfinished(scratch, "no worker reported " + part);
      }
      ByteReader fields = new ByteReader(report, Integer.BYTES, report.length);
      String path = scratch.path(fields.sizedText());
      if (sizeOf(path) != fields.varLong()) {
        throw unfinished(scratch, part + " is missing or was cut short");
      }
      paths.add(path);
      totals = totals.plus(Totals.readFrom(fields));
      if (fields.hasMore()) {
        notes.add(
            SerializationUtils.deserialize(
                Arrays.copyOfRange(report, fields.position(), report.length)));
      }
    }
    return new Runs(List.copyOf(paths), totals, List.copyOf(notes));
  }

  /**
   * Like {@link #collect}, and throws unless every shard got all that every piece gave it. A shard
   * that was merged in parts has a run for each, and only the receipts tell that all are there.
   */
  public static Runs collectShuffled(Scratch scratch, int planned, int pieces, int shards)
      throws IOException {
    Runs runs = read(scratch, scratch.published(REPORT), planned);
    if (runs.totals.get(Count.RECEIPTS) != Receipts.WHOLE_PIECE * pieces * shards) {
      throw unfinished(scratch, "the runner lost or repeated some of the input");
    }
    return runs;
  }

  /** Whether no worker has reported at all. */
  public static boolean areAbsent(Scratch scratch) throws IOException {
    return FileStore.at(scratch.path("")).list(scratch.path(""), REPORT).isEmpty();
  }

  /** Returns the notes, which are all of one kind in a job. */
  public <T> List<T> notes(Class<T> kind) {
    return notes.stream().map(kind::cast).toList();
  }

  private static ByteWriter encode(String name, long size, Report report) {
    ByteWriter fields = new ByteWriter();
    Blocks.begin(fields);
    report.totals().writeTo(fields.putSized(name).putVarLong(size));
    if (report.note() != null) {
      fields.put(SerializationUtils.serialize(report.note()));
    }
    Blocks.end(fields);
    return fields;
  }

  private static boolean isWhole(byte[] report) {
    return report.length >= Integer.BYTES
        && Swar.loadInt(report, 0) == report.length - Integer.BYTES;
  }

  private static long sizeOf(String path) throws IOException {
    FileEntry file = FileStore.at(path).find(path);
    return file == null ? -1 : file.size();
  }

  private static IOException unfinished(Scratch scratch, String cause) {
    return new IOException(
        ("The job did not finish: " + cause + ". No result was written.")
            + "\nRun it again; --verbose shows whether a worker died. If something removes files from "
            + (scratch.parent() + ", name another folder in --tempLocation."));
  }
}
