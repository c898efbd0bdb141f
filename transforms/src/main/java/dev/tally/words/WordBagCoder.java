package dev.tally.words;

import dev.tally.internal.keyed.Parcel;
import dev.tally.words.bags.WordBag;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.beam.sdk.coders.AtomicCoder;

/** Encodes a {@link WordBag} for a shuffle. The encoding is not a format for storing data. */
public final class WordBagCoder extends AtomicCoder<WordBag> {
  private static final long serialVersionUID = 1L;
  private static final WordBagCoder INSTANCE = new WordBagCoder();

  private WordBagCoder() {}

  public static WordBagCoder of() {
    return INSTANCE;
  }

  @Override
  public void encode(WordBag bag, OutputStream out) throws IOException {
    bag.toParcel().writeTo(out);
  }

  @Override
  public WordBag decode(InputStream in) throws IOException {
    return WordBag.of(Parcel.readFrom(in));
  }

  @Override
  public boolean consistentWithEquals() {
    return true;
  }
}
