package dev.tally.internal.planning;

import dev.tally.input.TextPiece;
import java.util.List;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.SerializableCoder;
import org.apache.beam.sdk.io.BoundedSource;
import org.apache.beam.sdk.options.PipelineOptions;

/** Gives each piece a split of its own, so that every runner spreads them without a shuffle. */
public final class PieceSource extends BoundedSource<TextPiece> {
  private static final long serialVersionUID = 1L;

  private final List<TextPiece> pieces;

  public PieceSource(List<TextPiece> pieces) {
    this.pieces = List.copyOf(pieces);
  }

  @Override
  public List<PieceSource> split(long desiredBundleSizeBytes, PipelineOptions options) {
    return pieces.stream().map(piece -> new PieceSource(List.of(piece))).toList();
  }

  @Override
  public long getEstimatedSizeBytes(PipelineOptions options) {
    return pieces.stream().mapToLong(TextPiece::estimatedBytes).sum();
  }

  @Override
  public Coder<TextPiece> getOutputCoder() {
    return SerializableCoder.of(TextPiece.class);
  }

  @Override
  public BoundedReader<TextPiece> createReader(PipelineOptions options) {
    return new BoundedReader<>() {
      private int current;

      @Override
      public boolean start() {
        return !pieces.isEmpty();
      }

      @Override
      public boolean advance() {
        return ++current < pieces.size();
      }

      @Override
      public TextPiece getCurrent() {
        return pieces.get(current);
      }

      @Override
      public PieceSource getCurrentSource() {
        return PieceSource.this;
      }

      @Override
      public void close() {}
    };
  }
}
