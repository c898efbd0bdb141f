package dev.tally.internal.words.chains;

import org.apache.beam.sdk.transforms.windowing.AfterWatermark;
import org.apache.beam.sdk.transforms.windowing.DefaultTrigger;
import org.apache.beam.sdk.transforms.windowing.GlobalWindows;
import org.apache.beam.sdk.transforms.windowing.Never;
import org.apache.beam.sdk.transforms.windowing.Trigger;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.WindowingStrategy;
import org.apache.beam.sdk.values.WindowingStrategy.AccumulationMode;

/** What a grouping of a collection would give for each window. */
public final class Panes {
  private Panes() {}

  /** Whether a window may come in more than one pane. */
  public static boolean areSeveral(PCollection<?> input) {
    WindowingStrategy<?, ?> windows = input.getWindowingStrategy();
    Trigger trigger = windows.getTrigger();
    boolean waitsForTheEnd =
        trigger instanceof DefaultTrigger
            || trigger instanceof AfterWatermark.FromEndOfWindow
            || trigger instanceof Never.NeverTrigger
            || (trigger instanceof AfterWatermark.AfterWatermarkEarlyAndLate both
                && both.getEarlyTrigger() instanceof Never.NeverTrigger);
    return !waitsForTheEnd || (isEndless(input) && windows.getAllowedLateness().getMillis() > 0);
  }

  /** Whether a pane may repeat what the one before it held. */
  public static boolean accumulate(PCollection<?> input) {
    return input.getWindowingStrategy().getMode() == AccumulationMode.ACCUMULATING_FIRED_PANES
        && areSeveral(input);
  }

  /** Whether each window comes in one pane, and does come. */
  public static boolean areWhole(PCollection<?> input) {
    return !areSeveral(input)
        && !(isEndless(input)
            && input.getWindowingStrategy().getWindowFn() instanceof GlobalWindows);
  }

  private static boolean isEndless(PCollection<?> input) {
    return input.isBounded() == PCollection.IsBounded.UNBOUNDED;
  }
}
