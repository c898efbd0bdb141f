package dev.tally.internal.keyed;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The memory budget of a job whose workers all share this process. While it is open, payloads that
 * the budget has no room for go to files. Runners that spill for themselves need none.
 */
public final class Spill implements Closeable {
  /** An eighth of the heap is for payloads, and as much for the keys in all threads' tables. */
  private static final int SHARES = 8;

  /** What the runner and the libraries hold in any job. */
  private static final long RUNNER_BYTES = 32 << 20;

  /** Tables and sorting need less of a heap beyond this size, so payloads get more of that. */
  private static final long AMPLE_HEAP = 2L << 30;

  private static final long LEAST_FILE_BYTES = 32 << 20;

  /** Files grow with all that was written, so that few are open however much that is. */
  private static final int FILES_PER_DOUBLING = 64;

  private static final AtomicLong BYTES_MOVED = new AtomicLong();
  private static volatile @Nullable Spill current;

  private final Path folder;
  private final long budget;
  private final long tableBytes;
  private final Function<IOException, RuntimeException> failure;
  private final AtomicLong written = new AtomicLong();
  private final Set<SpillFile> files = Collections.newSetFromMap(new WeakHashMap<>());

  @SuppressWarnings("ThreadLocalUsage") // A job's files are its own.
  private final ThreadLocal<SpillFile> fileOfThread = new ThreadLocal<>();

  private Spill(
      Path folder, long heap, int threads, Function<IOException, RuntimeException> failure) {
    this.folder = folder;
    this.budget = share(heap) + Math.max(0, heap - AMPLE_HEAP) / 4;
    this.tableBytes = tableBytes(heap, threads);
    this.failure = failure;
  }

  /**
   * Opens the budget of a heap that so many threads work in.
   *
   * @param failure words the error for a folder that cannot be used
   */
  public static Spill open(
      Path folder, long heap, int threads, Function<IOException, RuntimeException> failure) {
    Spill spill = new Spill(folder, heap, threads, failure);
    current = spill;
    return spill;
  }

  /**
   * Returns the bytes of keys that a thread's table may hold. It needs a few times that to grow.
   */
  public static long tableBytes() {
    Spill spill = current;
    Runtime jvm = Runtime.getRuntime();
    return spill != null
        ? spill.tableBytes
        : tableBytes(jvm.maxMemory(), jvm.availableProcessors());
  }

  public static long tableBytes(long heap, int threads) {
    return share(heap) / threads;
  }

  private static long share(long heap) {
    return Math.max(heap - RUNNER_BYTES, heap / 4) / SHARES;
  }

  /** Returns a number that rises whenever a payload goes to a file or comes from one. */
  public static long bytesMoved() {
    return BYTES_MOVED.get();
  }

  static @Nullable Spill current() {
    return current;
  }

  Payload keep(List<Packed> parts, long size) {
    if (Tickets.bytesInHeap() + size <= budget) {
      return Tickets.issue(() -> parts, size, true);
    }
    try {
      SpillFile file = fileWithRoom();
      long offset = file.size();
      file.append(parts);
      written.addAndGet(size);
      BYTES_MOVED.addAndGet(size);
      return Tickets.issue(() -> read(file, offset, size), size, false);
    } catch (IOException e) {
      fileOfThread.remove();
      throw failure.apply(e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    current = null;
    IOUtils.close(files.toArray(Closeable[]::new));
  }

  private List<Packed> read(SpillFile file, long offset, long size) {
    try {
      BYTES_MOVED.addAndGet(size);
      return file.readAt(offset);
    } catch (IOException e) {
      throw failure.apply(e);
    }
  }

  private synchronized SpillFile fileWithRoom() throws IOException {
    SpillFile file = fileOfThread.get();
    if (file == null || file.size() > LEAST_FILE_BYTES + written.get() / FILES_PER_DOUBLING) {
      file = new SpillFile(folder);
      files.add(file);
      fileOfThread.set(file);
    }
    return file;
  }
}
