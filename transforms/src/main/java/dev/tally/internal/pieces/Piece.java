package dev.tally.internal.pieces;

import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.planning.Planner;
import java.io.IOException;
import java.util.Arrays;

/** A piece as {@link Planner} makes it: spans of files, in input order. */
public final class Piece implements TextPiece {
  private static final long serialVersionUID = 1L;

  private final int index;
  private final long estimatedBytes;
  private final ReadSettings settings;
  private final byte[] spans;
  private final byte[] firstFiles;

  /** Takes its own spans and those of the input's first files, as {@link Span#pack} gives them. */
  public Piece(
      int index, long estimatedBytes, ReadSettings settings, byte[] spans, byte[] firstFiles) {
    this.index = index;
    this.estimatedBytes = estimatedBytes;
    this.settings = settings;
    this.spans = spans;
    this.firstFiles = firstFiles;
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public long estimatedBytes() {
    return estimatedBytes;
  }

  @Override
  public Selection selection() {
    return settings.selection;
  }

  @Override
  public boolean skipsBadInput() {
    return settings.skipsBadInput;
  }

  @Override
  public TextPiece startOfInput() {
    return new Piece(0, estimatedBytes, settings, firstFiles, firstFiles);
  }

  @Override
  public TextPiece withoutSample() {
    Selection all = new Selection(selection().limit(), 1, 0);
    return new Piece(
        index, estimatedBytes, settings.with(copy -> copy.selection = all), spans, firstFiles);
  }

  @Override
  public Totals read(Reader reader) throws IOException {
    Reading reading = new Reading(settings, reader);
    ByteReader in = new ByteReader(spans);
    boolean wanted = true;
    while (wanted && in.hasMore()) {
      wanted = reading.read(Span.readFrom(in));
    }
    return reading.totals();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Piece that && index == that.index && Arrays.equals(spans, that.spans);
  }

  @Override
  public int hashCode() {
    return 31 * index + Arrays.hashCode(spans);
  }

  @Override
  public String toString() {
    return "piece " + index + " of about " + estimatedBytes + " bytes";
  }
}
