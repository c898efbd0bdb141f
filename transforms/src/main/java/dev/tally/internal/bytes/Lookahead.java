package dev.tally.internal.bytes;

import java.io.IOException;
import java.io.InputStream;

/** A stream whose first bytes can be looked at before it is read. It never closes its source. */
public final class Lookahead extends BulkInputStream {
  /** A tar header, the longest signature. */
  public static final int HEAD_SIZE = 512;

  private static final InputStream NOTHING = InputStream.nullInputStream();

  private final byte[] head;
  private final int headSize;
  private final InputStream rest;
  private int position;

  private Lookahead(byte[] head, int headSize, InputStream rest) {
    this.head = head;
    this.headSize = headSize;
    this.rest = rest;
  }

  public static Lookahead of(InputStream in) throws IOException {
    byte[] head = new byte[HEAD_SIZE];
    int size = in.readNBytes(head, 0, HEAD_SIZE);
    return new Lookahead(head, size, size < HEAD_SIZE ? NOTHING : in);
  }

  /** Reads the start of an array, without copying it. */
  public static Lookahead of(byte[] bytes, int size) {
    return new Lookahead(bytes, size, NOTHING);
  }

  /** Returns one of the first bytes, or -1 past them. */
  public int at(int index) {
    return index < headSize ? head[index] & 0xFF : -1;
  }

  /** Whether these bytes, one for each character, stand at an index. */
  public boolean has(int index, String signature) {
    for (int at = 0; at < signature.length(); at++) {
      if (at(index + at) != signature.charAt(at)) {
        return false;
      }
    }
    return true;
  }

  /** Leaves out bytes that were looked at. */
  public void drop(int count) {
    position += count;
  }

  @Override
  protected int readSome(byte[] into, int from, int length) throws IOException {
    if (position == headSize) {
      return rest.read(into, from, length);
    }
    int count = Math.min(length, headSize - position);
    System.arraycopy(head, position, into, from, count);
    position += count;
    return count;
  }
}
