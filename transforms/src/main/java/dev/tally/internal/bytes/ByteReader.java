package dev.tally.internal.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Reads what a {@link ByteWriter} wrote. */
public final class ByteReader {
  private final byte[] bytes;
  private final int end;
  private int position;

  public ByteReader(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  public ByteReader(byte[] bytes, int from, int to) {
    this.bytes = bytes;
    this.position = from;
    this.end = to;
  }

  public byte[] array() {
    return bytes;
  }

  public int position() {
    return position;
  }

  public boolean hasMore() {
    return position < end;
  }

  public long varLong() {
    byte first = bytes[position++];
    return first >= 0 ? first : restOfVarLong(first & 0x7F);
  }

  private long restOfVarLong(long lowBits) {
    long value = lowBits;
    for (int shift = 7; ; shift += 7) {
      byte next = bytes[position++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  public int varInt() {
    return (int) varLong();
  }

  public long signed(int width) {
    int unused = Long.SIZE - Byte.SIZE * width;
    position += width;
    return Swar.loadUpTo(bytes, position - width, position) << unused >> unused;
  }

  /** Passes a sized run of bytes and returns its start; {@link #position} is then its end. */
  public int skipSized() {
    return skip(varInt());
  }

  /** Passes so many bytes, and returns their start. */
  public int skip(int length) {
    position += length;
    return position - length;
  }

  public String sizedText() {
    int start = skipSized();
    return new String(bytes, start, position - start, UTF_8);
  }
}
