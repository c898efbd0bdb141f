package dev.tally.internal.words.scan;

import dev.tally.internal.errors.Setting;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where a pattern matches in a line, within limits of time and stack. For one thread. */
@SuppressWarnings("JdkObsolete") // A window on a line is the streaming that hitEnd is for.
final class LineMatcher {
  private static final long STEPS_FOR_A_LINE = 100_000_000;
  private static final int STEPS_FOR_A_CHARACTER = 250;

  private final Pattern pattern;
  private final MeteredText metered = new MeteredText();
  private final Matcher matcher;
  private int[] bounds = new int[64];
  private int size;

  LineMatcher(Pattern pattern) {
    this.pattern = pattern;
    this.matcher = pattern.matcher("").useTransparentBounds(true).useAnchoringBounds(false);
  }

  /** Returns the starts and ends of the matches last found. The caller may change them. */
  int[] bounds() {
    return bounds;
  }

  /**
   * Finds the matches that start in {@code [from, cut)} and are not empty, and returns the number
   * of their bounds. If the cut is before the text's end, the line goes on past that end.
   *
   * @param index the place in the stream to name in an error
   */
  int find(String text, int from, int cut, long index) throws UnreadableTextException {
    try {
      if (!searchOnEnoughStack(text, from, cut)) {
        throw new UnreadableTextException(
            index,
            "the pattern reads over 1 MB for one match",
            "In " + Setting.TOKEN_PATTERN + ", bound the repeat: write {1,1000} for + or *.");
      }
      return size;
    } catch (StackOverflowError e) {
      throw new UnreadableTextException(
          index,
          "one match repeats a group too often for " + DeepStack.MEGABYTES + " MB of stack",
          "In "
              + Setting.TOKEN_PATTERN
              + ", add + to the group's repeat: write (a|b)*+ for (a|b)*.");
    } catch (MeteredText.OutOfSteps e) {
      throw new UnreadableTextException(
          index,
          "the pattern backtracks for more than " + allowedSteps(text) + " steps",
          "In "
              + Setting.TOKEN_PATTERN
              + ", add + to a repeat so that it gives nothing back, as in \\w++,"
              + " or bound it, as in \\w{1,50}.");
    }
  }

  private boolean searchOnEnoughStack(String text, int from, int cut) {
    try {
      return search(text, from, cut);
    } catch (StackOverflowError e) {
      return DeepStack.call(() -> search(text, from, cut));
    }
  }

  /** Returns whether the matches are sure, whatever the rest of the line holds. */
  private boolean search(String text, int from, int cut) {
    boolean goesOn = cut < text.length();
    matcher.reset(metered.reset(text, allowedSteps(text))).region(from, text.length());
    size = 0;
    int lastEnd = from;
    while (matcher.find() && matcher.start() < cut) {
      if (goesOn && matcher.hitEnd()) {
        return false;
      }
      lastEnd = matcher.end();
      if (matcher.start() < lastEnd) {
        bounds = size < bounds.length ? bounds : Arrays.copyOf(bounds, 2 * size);
        bounds[size++] = matcher.start();
        bounds[size++] = lastEnd;
      }
    }
    return !(goesOn && matcher.hitEnd()) || failsBeforeTheEnd(text, lastEnd, cut);
  }

  /** Returns whether no attempt that starts in {@code [from, cut)} failed for want of more text. */
  private boolean failsBeforeTheEnd(String text, int from, int cut) {
    metered.reset(text, allowedSteps(text));
    for (int start = from; start < cut; start = text.offsetByCodePoints(start, 1)) {
      if (!matcher.region(start, text.length()).lookingAt() && matcher.hitEnd()) {
        return false;
      }
    }
    return true;
  }

  /** A long list of alternatives takes a step for each at every place, without being at fault. */
  private long allowedSteps(String text) {
    long each = Math.max(STEPS_FOR_A_CHARACTER, pattern.pattern().length());
    return STEPS_FOR_A_LINE + each * text.length();
  }
}
