package dev.tally.input;

import dev.tally.internal.files.Listing;
import dev.tally.internal.pieces.ReadSettings;
import java.util.List;
import java.util.function.Consumer;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.PBegin;
import org.apache.beam.sdk.values.PCollection;

/**
 * Reads files, folders, globs, URLs, Beam file-system paths and {@code -} for stdin, whether plain,
 * compressed, archived or SequenceFiles.
 *
 * <pre>{@code
 * PCollection<TextPiece> text = pipeline.apply(ReadText.from("books/", "more/*.gz"));
 * PCollection<String> lines = pipeline.apply(ReadText.from("log.txt").withLimit(10).lines());
 * }</pre>
 *
 * <p>It emits a few {@link TextPiece} handles in the global window, and the next step streams them,
 * so memory does not grow with the input. Inputs are listed when the transform is applied; one that
 * matches nothing is a {@link BadInputException}. Empty files give one piece with no text.
 */
public final class ReadText extends ReadTransform<PBegin, ReadText> {
  private static final long serialVersionUID = 1L;

  private final List<String> inputs;

  private ReadText(List<String> inputs, ReadSettings settings) {
    super(settings);
    this.inputs = List.copyOf(inputs);
  }

  public static ReadText from(String... inputs) {
    return from(List.of(inputs));
  }

  public static ReadText from(List<String> inputs) {
    return new ReadText(inputs, new ReadSettings());
  }

  /** Reads the inputs that a {@code PCollection<String>} names. */
  public static ReadPaths fromEachPath() {
    return new ReadPaths(new ReadSettings());
  }

  /** Copies stdin and pipes into a folder or Beam path that workers on other machines can read. */
  public ReadText withSpoolFolder(String folder) {
    return with(copy -> copy.spoolFolder = folder);
  }

  /**
   * Says that the text is not read as a table. With a limit, a pipe is then read no further than
   * its last wanted line.
   */
  public ReadText asPlainLines() {
    return with(copy -> copy.limitsRows = false);
  }

  /**
   * Names the separator of a table. With a limit, a pipe's rows are counted by it, in place of by
   * each of comma, semicolon, tab and bar.
   */
  public ReadText asRowsSeparatedBy(char separator) {
    return with(copy -> {
      copy.limitsRows = true;
      copy.separator = separator;
    });
  }

  /** Lists the inputs and cuts them into pieces, now. This is when stdin and pipes are read. */
  public InputPlan plan() {
    return new InputPlan(inputs, settings);
  }

  @Override
  public PCollection<TextPiece> expand(PBegin begin) {
    return plan().expand(begin);
  }

  @Override
  public void populateDisplayData(DisplayData.Builder builder) {
    super.populateDisplayData(builder);
    List<String> names = inputs.stream().map(Listing::displayName).toList();
    builder.add(DisplayData.item("inputs", String.join(", ", names)));
  }

  @Override
  ReadText with(Consumer<ReadSettings> change) {
    return new ReadText(inputs, settings.with(change));
  }
}
