package dev.tally.internal.unpack;

import dev.tally.internal.bytes.BulkInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Passes on zstd frames (RFC 8878) by the lengths in their headers. zstd-jni neither tells where a
 * frame ends, so that zeros behind it could be left out, nor always notices one that is cut short.
 */
final class ZstdFrames extends BulkInputStream {
  private static final int MAGIC = 0xFD2FB528;
  private static final int SKIPPABLE_MAGIC = 0x184D2A50;
  private static final int BLOCK_HEADER = 3;
  private static final int BLOCK_OF_ONE_BYTE = 1;

  private final InputStream in;
  private boolean inFrame;
  private int checksumLength;
  private long left;

  /** Reads from a stream that takes a mark. */
  ZstdFrames(InputStream in) {
    this.in = in;
  }

  @Override
  protected int readSome(byte[] into, int from, int length) throws IOException {
    if (left == 0) {
      if (!inFrame && !Decompressors.skipZeros(in)) {
        return -1;
      }
      left = inFrame ? blockLength(peek().getInt()) : headerLength(peek());
    }
    int count = in.read(into, from, (int) Math.min(length, left));
    if (count < 0) {
      throw new EOFException("its last frame is not whole");
    }
    left -= count;
    return count;
  }

  private long headerLength(ByteBuffer header) throws IOException {
    int magic = header.getInt();
    if ((magic & ~0xF) == SKIPPABLE_MAGIC) {
      return 2 * Integer.BYTES + Integer.toUnsignedLong(header.getInt());
    }
    if (magic != MAGIC) {
      throw new IOException("something other than a zstd frame follows the last one");
    }
    int flags = header.get() & 0xFF;
    inFrame = true;
    checksumLength = (flags & 0x04) == 0 ? 0 : Integer.BYTES;
    int window = (flags & 0x20) == 0 ? 1 : 0;
    int dictionaryId = (1 << (flags & 3)) >> 1;
    int contentSize = flags >> 6 == 0 ? 1 - window : 1 << (flags >> 6);
    return Integer.BYTES + 1L + window + dictionaryId + contentSize;
  }

  private long blockLength(int header) {
    inFrame = (header & 1) == 0;
    long content = ((header >> 1) & 3) == BLOCK_OF_ONE_BYTE ? 1 : (header & 0xFFFFFF) >> 3;
    return BLOCK_HEADER + content + (inFrame ? 0 : checksumLength);
  }

  /** Returns the next eight bytes, with zeros for those past the end. */
  private ByteBuffer peek() throws IOException {
    byte[] next = new byte[Long.BYTES];
    in.mark(next.length);
    if (in.readNBytes(next, 0, next.length) == 0) {
      throw new EOFException("its last frame is not whole");
    }
    in.reset();
    return ByteBuffer.wrap(next).order(ByteOrder.LITTLE_ENDIAN);
  }
}
