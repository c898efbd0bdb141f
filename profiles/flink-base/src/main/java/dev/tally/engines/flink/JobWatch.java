package dev.tally.engines.flink;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.client.ClientUtils;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.JobListener;
import org.apache.flink.util.ShutdownHookUtil;
import org.apache.flink.util.TimeUtils;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Stays with a job on a cluster: tells the cluster that the submitter is alive, cancels the job on
 * Ctrl-C, and notices its end soon. Flink does the first two under flink run only, and asks for the
 * result every two seconds.
 */
final class JobWatch implements JobListener {
  private static final String NAME = JobWatch.class.getName();
  private static final Logger LOG = LoggerFactory.getLogger(NAME);
  private static final long CANCEL_SECONDS = 5;
  private static final long SHORTEST_PAUSE_MILLIS = 250;
  private static final long LONGEST_PAUSE_MILLIS = 2_000;

  private final Configuration conf;
  private Runnable release = () -> {};

  JobWatch(Configuration conf) {
    this.conf = conf;
  }

  @Override
  public void onJobSubmitted(@Nullable JobClient job, @Nullable Throwable failure) {
    if (job == null) {
      return;
    }
    Thread onInterrupt =
        ShutdownHookUtil.addShutdownHook(
            () -> job.cancel().get(CANCEL_SECONDS, SECONDS), NAME, LOG);
    ScheduledExecutorService heartbeats =
        ClientUtils.reportHeartbeatPeriodically(
            job,
            millis("client.heartbeat.interval", "30 s"),
            millis("client.heartbeat.timeout", "180 s"));
    release =
        () -> {
          heartbeats.shutdown();
          ShutdownHookUtil.removeShutdownHook(onInterrupt, NAME, LOG);
        };
    if (awaitEnd(job)) {
      release.run();
    }
  }

  @Override
  public void onJobExecuted(@Nullable JobExecutionResult result, @Nullable Throwable failure) {
    release.run();
  }

  /** Returns whether the job ended. The wait adds about a fiftieth to its time at most. */
  private static boolean awaitEnd(JobClient job) {
    try {
      for (long waited = 0; !job.getJobStatus().get().isGloballyTerminalState(); ) {
        long pause = Math.min(LONGEST_PAUSE_MILLIS, Math.max(SHORTEST_PAUSE_MILLIS, waited / 50));
        Thread.sleep(pause);
        waited += pause;
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException unanswered) {
      // Flink's own wait comes next, and reports what is wrong.
    }
    return false;
  }

  /** Reads a duration as text, because its type is another in Flink 1.18 than in 1.20. */
  private long millis(String key, String usual) {
    return TimeUtils.parseDuration(conf.getString(key, usual)).toMillis();
  }
}
