package dev.tally.internal.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A growing byte array that fast loops append to. {@link ByteReader} reads it back. */
public final class ByteWriter {
  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 16;
  private static final int SHORT = 4 * Long.BYTES;

  private byte[] bytes;
  private int size;

  public ByteWriter() {
    this(64);
  }

  public ByteWriter(int capacity) {
    bytes = new byte[capacity];
  }

  /** Returns the backing array, which the next write may replace. */
  public byte[] array() {
    return bytes;
  }

  public int size() {
    return size;
  }

  public ByteWriter clear() {
    return truncate(0);
  }

  public ByteWriter truncate(int newSize) {
    size = newSize;
    return this;
  }

  public ByteWriter put(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
    return this;
  }

  public ByteWriter put(byte[] source) {
    return put(source, 0, source.length);
  }

  public ByteWriter put(byte[] source, int from, int to) {
    if (to - from <= SHORT && from <= source.length - SHORT && size <= bytes.length - SHORT) {
      // A fixed length, some of it in vain, spares the copy its branches on the length.
      System.arraycopy(source, from, bytes, size, SHORT);
    } else {
      reserve(to - from);
      System.arraycopy(source, from, bytes, size, to - from);
    }
    size += to - from;
    return this;
  }

  public ByteWriter put(String text) {
    return put(text.getBytes(UTF_8));
  }

  /** Appends a length and then the bytes, for {@link ByteReader#skipSized}. */
  public ByteWriter putSized(byte[] source, int from, int to) {
    return putVarLong(to - from).put(source, from, to);
  }

  public ByteWriter putSized(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    return putSized(encoded, 0, encoded.length);
  }

  /** Begins sized bytes that will be fewer than 128, and returns their start. */
  public int beginShort() {
    return put(0).size;
  }

  public ByteWriter endShort(int start) {
    bytes[start - 1] = (byte) (size - start);
    return this;
  }

  public ByteWriter putSizedDecimal(long value) {
    int start = beginShort();
    return putDecimal(value).endShort(start);
  }

  /** Appends seven bits a byte, so small numbers that are not negative stay short. */
  public ByteWriter putVarLong(long value) {
    return (value & ~0x7FL) == 0 ? put((int) value) : putLongerVarLong(value);
  }

  private ByteWriter putLongerVarLong(long value) {
    reserve(10);
    byte[] target = bytes;
    int at = size;
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      target[at++] = (byte) (rest | 0x80);
    }
    target[at] = (byte) rest;
    size = at + 1;
    return this;
  }

  /** Appends eight bytes as {@link Swar#load} reads them. */
  public ByteWriter putLong(long value) {
    reserve(Long.BYTES);
    Swar.store(bytes, size, value);
    size += Long.BYTES;
    return this;
  }

  /** Appends a number in so many bytes, at least its {@link #signedWidth}. */
  public ByteWriter putSigned(long value, int width) {
    return putLong(value).truncate(size - Long.BYTES + width);
  }

  public static int signedWidth(long value) {
    return 1 + (Long.SIZE - Long.numberOfLeadingZeros(value ^ value >> 63)) / Byte.SIZE;
  }

  /** Appends four bytes as {@link Swar#loadInt} reads them. */
  public ByteWriter putInt(int value) {
    return putSigned(value, Integer.BYTES);
  }

  /** Appends a number that is not negative so that byte order is numeric order. */
  public ByteWriter putOrdered(long value) {
    return putOrdered(value, 0);
  }

  private ByteWriter putOrdered(long value, int flip) {
    int length = Long.BYTES - Long.numberOfLeadingZeros(value) / Byte.SIZE;
    long bigEndian = Long.reverseBytes(value << (-Byte.SIZE * length));
    return put(length ^ flip).putSigned(bigEndian ^ flip, length);
  }

  /** As {@link #putOrdered}, but so that larger numbers come first. */
  public ByteWriter putOrderedDescending(long value) {
    return putOrdered(value, -1);
  }

  /** Appends a number in decimal digits. */
  public ByteWriter putDecimal(long value) {
    if (value < 0) {
      return put(Long.toString(value));
    }
    int digits = 1;
    for (long rest = value / 10; rest > 0; rest /= 10) {
      digits++;
    }
    return putDigits(value, digits);
  }

  /** Appends so many of the last digits of a number that is not negative, with leading zeros. */
  public ByteWriter putDigits(long value, int digits) {
    reserve(digits);
    long rest = value;
    for (int at = size + digits - 1; at >= size; at--, rest /= 10) {
      bytes[at] = (byte) ('0' + rest % 10);
    }
    size += digits;
    return this;
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, size);
  }

  /** Writes the content out and clears it. */
  public void drainTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
    size = 0;
  }

  @Override
  public String toString() {
    return new String(bytes, 0, size, UTF_8);
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      grow((long) size + more);
    }
  }

  private void grow(long needed) {
    if (needed > LARGEST_ARRAY) {
      throw new OutOfMemoryError("A byte array cannot hold " + needed + " bytes");
    }
    bytes = Arrays.copyOf(bytes, (int) Math.min(LARGEST_ARRAY, Math.max(needed, 2L * size)));
  }
}
