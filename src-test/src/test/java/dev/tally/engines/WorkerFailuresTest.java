package dev.tally.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.BadInputException;
import dev.tally.internal.errors.Setting;
import dev.tally.internal.errors.Wording;
import java.io.IOException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.Test;

public class WorkerFailuresTest {
  @Test
  public void badInputIsFoundInAPrintedTrace() {
    String message = "in.csv, line 7: 'a: b' is not a number.\nUse --onBadInput=skip.";
    Exception onWorker = new RuntimeException(new RuntimeException(new BadInputException(message)));

    assertThat(WorkerFailures.restore(printed(onWorker)))
        .isInstanceOf(BadInputException.class)
        .hasMessage(message);
  }

  @Test
  public void theSettingsInAPrintedMessageCanStillBeRenamed() {
    String draft = "skippingBadInput().csv: Größe\nUse " + Setting.SKIP_BAD_INPUT + ".";
    Exception other = new BadInputException("Use " + Setting.ENCODING.setTo("UTF-8"));
    Exception onWorker = new RuntimeException(new BadInputException(draft, other));

    assertThat(Wording.draftOf(WorkerFailures.restore(printed(onWorker)))).isEqualTo(draft);
  }

  @Test
  public void namesThatFlinkPrintsTwiceAreNoPartOfTheMessage() {
    String draft = "in.txt: not text\nUse " + Setting.SKIP_BAD_INPUT + ".";
    String trace =
        ExceptionUtils.getStackTrace(new BadInputException(draft))
            .replaceAll("dev\\.tally\\.[\\w.$]+: ", "$0$0");

    assertThat(Wording.draftOf(WorkerFailures.restore(new Exception(trace)))).isEqualTo(draft);
  }

  @Test
  public void aFullHeapIsFoundInAPrintedTraceOrAnExitStatus() {
    assertThat(WorkerFailures.restore(printed(new OutOfMemoryError("Java heap space"))))
        .hasCauseInstanceOf(OutOfMemoryError.class);
    assertThat(WorkerFailures.restore(new Exception("Reason: Command exited with code 52")))
        .hasCauseInstanceOf(OutOfMemoryError.class);
  }

  @Test
  public void otherFailuresStayAsTheyAre() {
    RuntimeException failure = new RuntimeException(new IOException("Disk full"));

    assertThat(WorkerFailures.restore(failure)).isSameAs(failure);
  }

  private static Exception printed(Throwable onWorker) {
    return new Exception("Task 3 failed: " + ExceptionUtils.getStackTrace(onWorker));
  }
}
