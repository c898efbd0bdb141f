package dev.tally.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.beam.Steps;
import dev.tally.internal.pieces.Cut;
import dev.tally.internal.pieces.ReadSettings;
import dev.tally.internal.pieces.Selection;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PInput;

/** The settings that {@link ReadText} and {@link ReadPaths} share. Each returns a copy. */
public abstract class ReadTransform<InputT extends PInput, SelfT>
    extends PTransform<InputT, PCollection<TextPiece>> {
  private static final long serialVersionUID = 1L;

  final ReadSettings settings;

  ReadTransform(ReadSettings settings) {
    this.settings = settings;
  }

  abstract SelfT with(Consumer<ReadSettings> change);

  /** Makes pieces of about this size, in place of sizing them from the input. */
  public SelfT withSplitSize(long bytes) {
    require(bytes > 0, "split size", bytes, "at least 1");
    return with(copy -> copy.splitSize = bytes);
  }

  /** Makes about this many equal pieces, none under 4 MB. The default is this machine's cores. */
  public SelfT withParallelism(int workers) {
    require(workers > 0, "parallelism", workers, "at least 1");
    return with(copy -> copy.parallelism = workers);
  }

  /** Makes more pieces where they would be larger than this. The default is 2 GB. */
  public SelfT withMaxPieceSize(long bytes) {
    require(bytes > 0, "maximum piece size", bytes, "at least 1");
    return with(copy -> copy.maxPieceSize = bytes);
  }

  /** Sets the encoding of documents without a byte order mark. The default is UTF-8. */
  public SelfT withEncoding(Charset charset) {
    return with(copy -> copy.encoding = charset.name());
  }

  /** Takes only the first lines or table rows, before any sample. */
  public SelfT withLimit(long count) {
    require(count >= 0, "limit", count, "at least 0");
    Selection old = settings.selection;
    return with(copy -> copy.selection = new Selection(count, old.probability(), old.seed()));
  }

  /** Keeps each line or row with a probability. A seed keeps the same ones at any split size. */
  public SelfT withSample(double probability, long seed) {
    require(probability >= 0, "sample's probability", probability, "at least 0");
    Selection old = settings.selection;
    return with(copy -> copy.selection = new Selection(old.limit(), probability, seed));
  }

  /** Passes over invalid bytes and bad rows, and reports them in the {@link Totals}. */
  public SelfT skippingBadInput() {
    return with(copy -> copy.skipsBadInput = true);
  }

  /** Leaves out Project Gutenberg's header and licence. No text file is then split. */
  public SelfT strippingGutenberg() {
    return with(copy -> copy.stripsGutenberg = true);
  }

  /** Emits each line, without its end, as an element. A line must then fit in memory. */
  public PTransform<InputT, PCollection<String>> lines() {
    return new Lines<>(this);
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    Selection selection = settings.selection;
    builder
        .addIfNotDefault(DisplayData.item("splitSize", settings.splitSize), 0L)
        .addIfNotNull(DisplayData.item("encoding", settings.encoding))
        .addIfNotDefault(DisplayData.item("limit", selection.limit()), Long.MAX_VALUE)
        .addIfNotDefault(DisplayData.item("sample", selection.probability()), 1.0)
        .addIfNotDefault(DisplayData.item("seed", selection.seed()), 0L)
        .addIfNotDefault(DisplayData.item("skipBadInput", settings.skipsBadInput), false)
        .addIfNotDefault(DisplayData.item("stripGutenberg", settings.stripsGutenberg), false);
  }

  private static void require(boolean holds, String setting, Number value, String allowed) {
    if (!holds) {
      throw new IllegalArgumentException(
          "The " + setting + " must be " + allowed + ", but is " + value);
    }
  }

  private static final class Lines<InputT extends PInput>
      extends PTransform<InputT, PCollection<String>> {
    private static final long serialVersionUID = 1L;

    private final PTransform<InputT, PCollection<TextPiece>> read;

    Lines(PTransform<InputT, PCollection<TextPiece>> read) {
      super(read.getName() + ".Lines");
      this.read = read;
    }

    @Override
    public PCollection<String> expand(InputT input) {
      return Pipeline.applyTransform(input, read)
          .apply("SplitLines", Steps.emit(StringUtf8Coder.of(), Lines::emitLines));
    }

    private static void emitLines(TextPiece piece, Consumer<String> out) throws IOException {
      piece.read(passage -> {
        try (var text = new BufferedReader(new InputStreamReader(passage.open(Cut.LINE), UTF_8))) {
          text.lines().forEach(out);
        }
        return true;
      });
    }
  }
}
