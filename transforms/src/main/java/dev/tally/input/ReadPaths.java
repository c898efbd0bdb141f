package dev.tally.input;

import dev.tally.internal.beam.Steps;
import dev.tally.internal.files.Listing;
import dev.tally.internal.pieces.ReadSettings;
import dev.tally.internal.pieces.Selection;
import dev.tally.internal.planning.Planner;
import java.io.IOException;
import java.util.function.Consumer;
import org.apache.beam.sdk.coders.SerializableCoder;
import org.apache.beam.sdk.transforms.Redistribute;
import org.apache.beam.sdk.values.PCollection;

/**
 * Reads the file, folder, glob or URL that each element names; see {@link ReadText#fromEachPath}.
 *
 * <p>Pieces keep the window and timestamp of their path, and the paths may be unbounded. Each path
 * is an input of its own: a limit applies to each, and piece and file indexes start at 0 in each. A
 * path that matches nothing fails the job, and no paths give no pieces.
 */
public final class ReadPaths extends ReadTransform<PCollection<String>, ReadPaths> {
  private static final long serialVersionUID = 1L;

  ReadPaths(ReadSettings settings) {
    super(settings);
  }

  @Override
  public PCollection<TextPiece> expand(PCollection<String> paths) {
    return paths
        .apply("Plan", Steps.emit(SerializableCoder.of(TextPiece.class), this::plan))
        .apply("Spread", Redistribute.arbitrarily());
  }

  @Override
  ReadPaths with(Consumer<ReadSettings> change) {
    return new ReadPaths(settings.with(change));
  }

  private void plan(String path, Consumer<TextPiece> out) {
    // With one seed, every path's first file would keep the lines at the same offsets.
    Selection all = settings.selection;
    Selection own = new Selection(all.limit(), all.probability(), all.seed() + path.hashCode());
    try {
      Planner.plan(
              Listing.of(path, null, (name, reason) -> {}),
              settings.with(copy -> copy.selection = own))
          .forEach(out);
    } catch (IOException e) {
      throw BadInputException.unreadable(Listing.displayName(path), e);
    }
  }
}
