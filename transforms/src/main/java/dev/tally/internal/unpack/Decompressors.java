package dev.tally.internal.unpack;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.tally.internal.bytes.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;

/**
 * Opens compressed streams so that they are read to their last member, past the zeros with which
 * tar and dd fill a device's last block.
 */
final class Decompressors {
  /** As much as {@code zstd --long=31} may ask for. */
  private static final int LARGEST_WINDOW_LOG = 31;

  private static final int BUFFER_SIZE = 32 << 10;

  private Decompressors() {}

  static InputStream open(FileKind format, InputStream in) throws IOException {
    // The libraries step back to a member's end only in a stream that takes a mark.
    InputStream packed =
        new UnsynchronizedBufferedInputStream.Builder()
            .setInputStream(in)
            .setBufferSize(BUFFER_SIZE)
            .get();
    return switch (format) {
      case GZIP -> new Members(packed, GzipCompressorInputStream::new);
      case BZIP2 -> new Members(packed, BZip2CompressorInputStream::new);
      case ZSTD ->
          new ZstdInputStreamNoFinalizer(new ZstdFrames(packed), RecyclingBufferPool.INSTANCE)
              .setLongMax(LARGEST_WINDOW_LOG);
      default -> throw new IllegalArgumentException(format + " is not a compression");
    };
  }

  /** Passes over zeros, and returns whether anything follows them. */
  static boolean skipZeros(InputStream in) throws IOException {
    int next;
    do {
      in.mark(1);
      next = in.read();
    } while (next == 0);
    if (next > 0) {
      in.reset();
    }
    return next > 0;
  }

  /** Decompresses one member after another. */
  private static final class Members extends BulkInputStream {
    private final InputStream packed;
    private final IOFunction<InputStream, InputStream> decompressor;
    private InputStream member;

    Members(InputStream packed, IOFunction<InputStream, InputStream> decompressor)
        throws IOException {
      this.packed = packed;
      this.decompressor = decompressor;
      this.member = decompressor.apply(packed);
    }

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
      int count;
      while ((count = member.read(into, from, length)) < 0 && skipZeros(packed)) {
        // A member that has ended holds nothing, and closing it would close the source.
        member = decompressor.apply(packed);
      }
      return count;
    }

    @Override
    public void close() throws IOException {
      member.close();
    }
  }
}
