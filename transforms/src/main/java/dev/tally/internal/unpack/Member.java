package dev.tally.internal.unpack;

import dev.tally.internal.bytes.Lookahead;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * One document as it comes out of a file.
 *
 * @param position grows from one member to the next, and is the same however the file is split
 * @param path the file, and the way to the member within it
 * @param key a SequenceFile record's key
 * @param charset the one that the file's server announced
 */
public record Member(
    long position, String path, @Nullable String key, Lookahead bytes, @Nullable Charset charset) {

  public String name() {
    return key != null ? key : path;
  }

  /** Returns a name from which the user can find the document. */
  public String place() {
    return key != null ? path + ", record " + key : path;
  }
}
