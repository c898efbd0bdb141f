package dev.tally.internal.bytes;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Reads a long stream that is costly to make on a second thread, one block ahead of its reader.
 * Commons IO has such a stream, but it takes a truncated source for a finished one.
 */
public final class ReadAhead extends BulkInputStream {
  /** A short stream is over before a thread would pay. */
  public static final int READ_DIRECTLY = 4 << 20;

  private static final int BLOCK_SIZE = 1 << 20;

  private final InputStream in;
  private long readDirectly;
  private @Nullable Helper helper;

  public ReadAhead(InputStream in) {
    this.in = in;
  }

  @Override
  protected int readSome(byte[] into, int from, int length) throws IOException {
    if (readDirectly < READ_DIRECTLY) {
      int count = in.read(into, from, length);
      readDirectly += Math.max(0, count);
      return count;
    }
    if (helper == null) {
      helper = new Helper();
    }
    return helper.read(into, from, length);
  }

  @Override
  public void close() throws IOException {
    try (in) {
      if (helper != null) {
        helper.finish();
      }
    }
  }

  private final class Helper {
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private byte[] block = new byte[BLOCK_SIZE];
    private byte[] spare = new byte[BLOCK_SIZE];
    private CompletableFuture<Integer> next = fill(spare);
    private int position;
    private int size;

    int read(byte[] into, int from, int length) throws IOException {
      if (position == size) {
        int filled = await();
        if (filled == 0) {
          return -1;
        }
        byte[] used = block;
        block = spare;
        spare = used;
        next = fill(spare);
        position = 0;
        size = filled;
      }
      int count = Math.min(length, size - position);
      System.arraycopy(block, position, into, from, count);
      position += count;
      return count;
    }

    private CompletableFuture<Integer> fill(byte[] target) {
      return CompletableFuture.supplyAsync(
          () -> Uncheck.getAsInt(() -> in.readNBytes(target, 0, target.length)), thread);
    }

    /** Waits for the block under way, since a native decompressor must not be freed in use. */
    void finish() {
      thread.shutdown();
      next.exceptionally(unwanted -> 0).join();
    }

    private int await() throws IOException {
      try {
        return next.join();
      } catch (CompletionException e) {
        if (e.getCause() instanceof UncheckedIOException failure) {
          throw failure.getCause();
        }
        throw e;
      }
    }
  }
}
