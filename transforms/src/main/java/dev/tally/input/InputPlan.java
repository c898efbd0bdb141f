package dev.tally.input;

import dev.tally.internal.files.InputFile;
import dev.tally.internal.files.Listing;
import dev.tally.internal.files.PathNames;
import dev.tally.internal.files.Spool;
import dev.tally.internal.pieces.ReadSettings;
import dev.tally.internal.planning.PieceSource;
import dev.tally.internal.planning.PipeLimit;
import dev.tally.internal.planning.Planner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.beam.sdk.io.Read;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.values.PBegin;
import org.apache.beam.sdk.values.PCollection;

/**
 * The input of a {@link ReadText}, listed and cut into pieces. Applying it emits those pieces, so a
 * program can look at its input first and still list it only once.
 */
public final class InputPlan extends PTransform<PBegin, PCollection<TextPiece>>
    implements AutoCloseable {
  private static final long serialVersionUID = 1L;

  private final transient List<InputFile> files = new ArrayList<>();
  private final transient List<TextPiece> pieces;
  private final transient List<String> descriptors;
  private final transient Spool spool;
  private transient Totals passedOver = Totals.NONE;

  InputPlan(List<String> inputs, ReadSettings settings) {
    super("ReadText");
    spool =
        new Spool(
            settings.spoolFolder, settings.selection.limits() ? new PipeLimit(settings) : null);
    for (String input : inputs) {
      try {
        files.addAll(Listing.of(input, spool, this::passOver));
      } catch (IOException e) {
        spool.close();
        throw BadInputException.unreadable(Listing.displayName(input), e);
      }
    }
    descriptors = inputs.stream().filter(Listing::isDescriptor).map(PathNames::expand).toList();
    List<Integer> cutShort =
        IntStream.range(0, files.size())
            .filter(index -> spool.isCutShort(files.get(index)))
            .boxed()
            .toList();
    pieces = Planner.plan(files, settings.with(copy -> copy.filesCutShort = cutShort));
  }

  private void passOver(String name, String reason) {
    passedOver = passedOver.plusFile(new Document(files.size(), 0, name), reason);
  }

  /** Returns the count and the first few of the files that the listing passed over. */
  public Totals passedOver() {
    return passedOver;
  }

  /** Returns the pieces in input order. There is at least one. */
  public List<TextPiece> pieces() {
    return pieces;
  }

  /** Returns roughly how many bytes of text the input holds. */
  public long estimatedBytes() {
    return pieces.stream().mapToLong(TextPiece::estimatedBytes).sum();
  }

  /** Returns the files' size as they are stored, or -1 where a URL or a limit leaves it open. */
  public long bytesToRead() {
    return pieces.get(0).selection().limits()
            || files.stream().anyMatch(file -> file.size() == InputFile.UNKNOWN_SIZE)
        ? InputFile.UNKNOWN_SIZE
        : files.stream().mapToLong(InputFile::size).sum();
  }

  /** Returns each file's absolute path, in input order. URLs come without password and query. */
  public List<String> files() {
    return files.stream().map(InputFile::location).toList();
  }

  /** Returns inputs such as - and /dev/stdin, of which {@link #files} has only the copies. */
  public List<String> descriptors() {
    return descriptors;
  }

  @Override
  public PCollection<TextPiece> expand(PBegin begin) {
    return begin.apply("Pieces", Read.from(new PieceSource(pieces)));
  }

  /** Removes the copies of stdin and pipes now, rather than when the JVM exits. */
  @Override
  public void close() {
    spool.close();
  }
}
