package dev.tally.internal.words.scan;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * A thread with a large stack, for Java's patterns, which recurse for each repeat of a group. A
 * runner's own threads cannot be given one. There is one for the JVM, so that workers do not each
 * fill a stack, and it ends when idle, which gives the memory back.
 */
final class DeepStack {
  static final int MEGABYTES = 256;

  private static final Executor THREAD =
      new ThreadPoolExecutor(
          0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), DeepStack::newThread);

  private DeepStack() {}

  /** Returns what the task does, or throws what it throws. */
  static <T> T call(Supplier<T> task) {
    try {
      return CompletableFuture.supplyAsync(task, THREAD).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(null, work, "tally-deep-stack", (long) MEGABYTES << 20);
    thread.setDaemon(true);
    return thread;
  }
}
