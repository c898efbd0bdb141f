package dev.tally.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.input.TextPiece;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.pieces.Cut;
import dev.tally.results.ControlCharacters;
import dev.tally.results.Rows;
import dev.tally.runs.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.transforms.Top;
import org.apache.beam.sdk.values.PCollection;

/** Taps on the running pipeline for {@code --stages}. When off, they add no step to it. */
public record Stages(boolean on, Scratch scratch) {
  /** How many records each stage shows. */
  public static final int SHOWN = 5;

  private static final int LONGEST_RECORD = 160;
  private static final int PEEKED_BYTES = 1 << 16;

  /** The stages that run on workers. The last one, write, is the result itself. */
  public enum Stage {
    READ,
    MAP,
    SHUFFLE,
    REDUCE;

    String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Describes up to {@link #SHOWN} records of an element. */
  @FunctionalInterface
  public interface FirstRecords<T> extends Serializable {
    List<String> of(T element) throws IOException;
  }

  private static final class Enough extends IOException {
    private static final long serialVersionUID = 1L;
  }

  /** Shows a stage. */
  public <T> void tap(Stage stage, PCollection<T> elements, FirstRecords<T> firstRecords) {
    if (!on) {
      return;
    }
    Scratch folder = scratch;
    String name = "Show " + stage.label();
    elements
        .apply(
            name,
            Steps.<T, String>emit(
                StringUtf8Coder.of(),
                (element, out) -> numbered(firstRecords.of(element)).forEach(out)))
        .apply(name + ": first", Top.smallest(SHOWN))
        .apply(name + ": save", Steps.forEach(records -> save(records, stage, folder)));
  }

  /** Shows the first lines of the input as the read stage. */
  public void tapRead(PCollection<TextPiece> text) {
    tap(Stage.READ, text, Stages::firstLines);
  }

  /** Returns the lines to print once the job has run; none when off. */
  public List<String> describe(Rows result) throws IOException {
    List<String> lines = new ArrayList<>();
    if (!on) {
      return lines;
    }
    for (Stage stage : Stage.values()) {
      for (byte[] records : scratch.published("stage-" + stage.label()).values()) {
        lines.add(stage.label());
        new String(records, UTF_8).lines().forEach(lines::add);
      }
    }
    lines.add("write");
    int end = lines.size() + SHOWN;
    try {
      result.forEach(row -> {
        List<String> cells = IntStream.range(0, row.size()).mapToObj(row::text).toList();
        lines.add(shown(String.join("  ", cells)));
        if (lines.size() == end) {
          throw new Enough();
        }
      });
    } catch (Enough stopped) {
      // The other rows need not be merged.
    }
    return lines;
  }

  private static List<String> firstLines(TextPiece piece) throws IOException {
    List<String> lines = new ArrayList<>();
    if (piece.index() == 0) {
      piece.read(passage -> {
        try (InputStream in = passage.open(Cut.LINE)) {
          new String(in.readNBytes(PEEKED_BYTES), UTF_8).lines().forEach(lines::add);
        }
        return lines.size() < SHOWN;
      });
    }
    return lines;
  }

  /** Puts each record's position in front of it, so that the smallest are the first. */
  private static List<String> numbered(List<String> records) {
    return IntStream.range(0, Math.min(SHOWN, records.size()))
        .mapToObj(index -> index + shown(records.get(index)))
        .toList();
  }

  private static void save(List<String> records, Stage stage, Scratch folder) {
    StringBuilder text = new StringBuilder();
    records.forEach(record -> text.append(record, 1, record.length()).append('\n'));
    folder.publish("stage-" + stage.label(), text.toString().getBytes(UTF_8));
  }

  private static String shown(String record) {
    StringBuilder line = new StringBuilder("  ");
    record.codePoints().limit(LONGEST_RECORD).forEach(line::appendCodePoint);
    String cut = line.length() - 2 < record.length() ? line + "…" : line.toString();
    return ControlCharacters.escape(cut);
  }
}
