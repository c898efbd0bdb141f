package dev.tally.engines;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.SoftReference;
import java.util.concurrent.TimeUnit;

/**
 * Watches this JVM's heap for a runner that works in it. When the heap is full, any thread may get
 * the error, also one that was to report it, and the collector may labour for minutes before that.
 */
public final class HeapWatch {
  private static final long SPELL_MILLIS = 10_000;
  private static final int FEWEST_COLLECTIONS = 5;
  private static final double FULL = 0.8;
  private static final double NEARLY_ALL = 0.9;

  /** Java lets go of every soft reference before it throws an {@link OutOfMemoryError}. */
  private final SoftReference<Object> canary = new SoftReference<>(new Object());

  private long spellStart = now();
  private long pausedBefore = -1;
  private long collectionsBefore;

  /** Whether an allocation may have failed. Asking often keeps mere age from making it true. */
  public boolean mayHaveRunOut() {
    return canary.get() == null;
  }

  /** Whether the heap is nearly full, and collecting it has lately taken nearly all the time. */
  public boolean isThrashing() {
    long elapsed = now() - spellStart;
    Runtime jvm = Runtime.getRuntime();
    boolean isFull = jvm.totalMemory() - jvm.freeMemory() > FULL * jvm.maxMemory();
    if (!isFull) {
      pausedBefore = -1;
      return false;
    } else if (pausedBefore >= 0 && elapsed < SPELL_MILLIS) {
      return false;
    }
    long paused = 0;
    long collections = 0;
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      // Concurrent work is reported too, and does not hold the job up.
      if (!collector.getName().matches(".*(Cycles|Concurrent).*")) {
        paused += collector.getCollectionTime();
        collections += collector.getCollectionCount();
      }
    }
    if (pausedBefore >= 0) {
      if (collections - collectionsBefore < FEWEST_COLLECTIONS) {
        return false;
      } else if (paused - pausedBefore > NEARLY_ALL * elapsed) {
        return true;
      }
    }
    spellStart = now();
    pausedBefore = paused;
    collectionsBefore = collections;
    return false;
  }

  private static long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }
}
