package dev.tally.internal.keyed;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.beam.sdk.coders.AtomicCoder;

/** Encodes a {@link Parcel} for a shuffle. The encoding is not a format for storing data. */
public final class ParcelCoder extends AtomicCoder<Parcel> {
  private static final long serialVersionUID = 1L;

  @Override
  public void encode(Parcel parcel, OutputStream out) throws IOException {
    parcel.writeTo(out);
  }

  @Override
  public Parcel decode(InputStream in) throws IOException {
    return Parcel.readFrom(in);
  }
}
