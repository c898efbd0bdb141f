package dev.tally.internal.tables.maxmin;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.beam.sdk.coders.AtomicCoder;
import org.apache.beam.sdk.coders.ByteArrayCoder;

/** Encodes a {@link Bag} for a shuffle. The encoding is not a format for storing data. */
public final class BagCoder extends AtomicCoder<Bag> {
  private static final long serialVersionUID = 1L;
  private static final ByteArrayCoder BYTES = ByteArrayCoder.of();

  @Override
  public void encode(Bag bag, OutputStream out) throws IOException {
    BYTES.encode(bag.packed, out);
    BYTES.encode(bag.serializedNotes, out);
  }

  @Override
  public Bag decode(InputStream in) throws IOException {
    return new Bag(BYTES.decode(in), BYTES.decode(in));
  }
}
