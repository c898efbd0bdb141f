package dev.tally.internal.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How input is planned and read. Its fields change only inside {@link #with}. */
public final class ReadSettings implements Serializable, Cloneable {
  private static final long serialVersionUID = 1L;

  /** 0 leaves the size of pieces to the planner. */
  public long splitSize;

  public long maxPieceSize = 2L << 30;
  public int parallelism = Runtime.getRuntime().availableProcessors();
  public @Nullable String encoding;
  public @Nullable String spoolFolder;
  public Selection selection = Selection.ALL;

  /** Whether the limit may count table rows, which can span lines and lie between blank ones. */
  public boolean limitsRows = true;

  /** The separator of such rows, where it is known. */
  public @Nullable Character separator;

  /** The indexes of the files that hold only the start of a pipe. */
  public List<Integer> filesCutShort = List.of();

  public boolean skipsBadInput;
  public boolean stripsGutenberg;

  public ReadSettings with(Consumer<ReadSettings> change) {
    try {
      ReadSettings copy = (ReadSettings) clone();
      change.accept(copy);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** Returns the charset of a document without a byte order mark, given what its server said. */
  public Charset charset(@Nullable Charset announced) {
    return encoding != null
        ? Charset.forName(encoding)
        : Objects.requireNonNullElse(announced, UTF_8);
  }
}
