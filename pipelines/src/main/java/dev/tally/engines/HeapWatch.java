package dev.tally.engines;

import dev.tally.internal.keyed.Spill;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.SoftReference;
import java.util.concurrent.TimeUnit;

/**
 * Watches this JVM's heap for a runner that works in it. When the heap is full, any thread may get
 * the error, also one that was to report it, and the collector may labour for minutes before that.
 * By then each allocation waits for a collection, so a look makes none.
 */
public final class HeapWatch {
  private static final long SPELL_MILLIS = 10_000;
  private static final int FEWEST_COLLECTIONS = 5;
  private static final double NEARLY_ALL = 0.9;

  /** The share of the heap from which the collectors are watched. Finding them takes a moment. */
  private static final double FILLING = 0.4;

  private static final double FULL = 0.75;

  /** Java lets go of every soft reference before it throws an {@link OutOfMemoryError}. */
  private final SoftReference<Object> canary = new SoftReference<>(new Object());

  private GarbageCollectorMXBean[] collectors = {};
  private boolean isLabouring;

  // The clock and the collectors' totals at the start of the spell that is being measured.
  private long spellStart = now();
  private long pausedBefore;
  private long collectionsBefore;
  private long spilledBefore;

  /** Whether an allocation may have failed. Asking often keeps mere age from making it true. */
  public boolean mayHaveRunOut() {
    return canary.get() == null;
  }

  /** Whether the last look found a full heap, and the collector taking nearly all the time. */
  public boolean isLabouring() {
    return isLabouring;
  }

  /** Takes a look, and returns whether the collector has been labouring for too long. */
  public boolean isThrashing() {
    Runtime jvm = Runtime.getRuntime();
    double used = (double) (jvm.totalMemory() - jvm.freeMemory()) / jvm.maxMemory();
    boolean isFirstLook = collectors.length == 0 && used > FILLING;
    if (isFirstLook) {
      collectors = collectorsThatPause();
    }
    long paused = 0;
    long collections = 0;
    for (GarbageCollectorMXBean collector : collectors) {
      paused += collector.getCollectionTime();
      collections += collector.getCollectionCount();
    }
    long elapsed = now() - spellStart;
    isLabouring = !isFirstLook && used > FULL && paused - pausedBefore > NEARLY_ALL * elapsed;
    // A job that still spills is getting on, however slowly.
    if (!isLabouring || Spill.bytesMoved() != spilledBefore) {
      spilledBefore = Spill.bytesMoved();
      spellStart = now();
      pausedBefore = paused;
      collectionsBefore = collections;
    }
    return isLabouring
        && now() - spellStart > SPELL_MILLIS
        && collections - collectionsBefore >= FEWEST_COLLECTIONS;
  }

  private static GarbageCollectorMXBean[] collectorsThatPause() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .filter(collector -> !collector.getName().endsWith("Cycles"))
        .toArray(GarbageCollectorMXBean[]::new);
  }

  private static long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }
}
