package dev.tally.cli;

import dev.tally.internal.files.RawBytes;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;

/** One line on a terminal that tells how a job is doing, and is wiped when the job ends. */
final class Progress extends TimerTask {
  /** For {@code totalBytes} that are not known. */
  static final long UNKNOWN = -1;

  private static final long DELAY_MILLIS = 2000;
  private static final long PERIOD_MILLIS = 250;
  private static final String WIPE = "\r\033[K";

  /** Less than this is only a look at a table's header: the workers are on other machines. */
  private static final long LEAST_SHOWN = 4_000_000;

  private final PrintStream err;
  private final long totalBytes;
  private final long bytesBefore = RawBytes.total();
  private final long startNanos = System.nanoTime();
  private long idleNanos;
  private boolean shown;
  private boolean ended;

  private Progress(PrintStream err, long totalBytes) {
    this.err = err;
    this.totalBytes = totalBytes;
  }

  /** Runs a job, and shows its progress once it has taken two seconds. */
  static void show(Console console, long totalBytes, Runnable job) {
    if (!console.errIsTerminal()) {
      job.run();
      return;
    }
    Progress progress = new Progress(console.err(), totalBytes);
    Timer timer = new Timer("tally-progress", true);
    timer.schedule(progress, 0, PERIOD_MILLIS);
    try {
      job.run();
    } finally {
      timer.cancel();
      progress.end();
    }
  }

  /**
   * Describes a job so far.
   *
   * @param idleSeconds how much of the time went by before reading began
   */
  static String describe(long read, long total, double seconds, double idleSeconds) {
    if (read < LEAST_SHOWN) {
      return "running for " + time(seconds);
    }
    if (total != UNKNOWN && read >= total) {
      return size(total) + " read, finishing, " + time(seconds) + " so far";
    }
    long speed = Math.max(1, Math.round(read / (seconds - idleSeconds)));
    if (total == UNKNOWN) {
      return size(read) + ", " + size(speed) + "/s";
    }
    String left = time(Math.ceil((total - read) / (double) speed));
    return size(read) + " of " + size(total) + ", " + size(speed) + "/s, " + left + " left";
  }

  @Override
  public synchronized void run() {
    long read = RawBytes.total() - bytesBefore;
    long nanos = System.nanoTime() - startNanos;
    if (read == 0) {
      idleNanos = nanos;
    }
    if (!ended && nanos >= DELAY_MILLIS * 1_000_000) {
      shown = true;
      err.print(WIPE + "tally: " + describe(read, totalBytes, nanos / 1e9, idleNanos / 1e9));
      err.flush();
    }
  }

  private synchronized void end() {
    ended = true;
    if (shown) {
      err.print(WIPE);
      err.flush();
    }
  }

  private static String size(long bytes) {
    return bytes < 1e9
        ? String.format(Locale.ROOT, bytes < 1e7 ? "%.1f MB" : "%.0f MB", bytes / 1e6)
        : String.format(Locale.ROOT, "%.1f GB", bytes / 1e9);
  }

  private static String time(double seconds) {
    long whole = (long) seconds;
    if (whole < 60) {
      return whole + " s";
    }
    return whole < 3600
        ? whole / 60 + " min " + whole % 60 + " s"
        : whole / 3600 + " h " + whole % 3600 / 60 + " min";
  }
}
