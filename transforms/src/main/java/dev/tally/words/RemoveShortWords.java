package dev.tally.words;

import dev.tally.words.bags.WordBag;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.PCollection;

/**
 * Drops words of too few code points, and phrases that start or end with one. It keeps windows and
 * timestamps.
 *
 * <p>It works an element at a time, so unbounded input needs no windows and empty input gives
 * nothing. It holds only the bag at hand.
 */
public final class RemoveShortWords extends PTransform<PCollection<WordBag>, PCollection<WordBag>> {
  private static final long serialVersionUID = 1L;

  private final int minLength;

  private RemoveShortWords(int minLength) {
    this.minLength = minLength;
  }

  public static RemoveShortWords below(int minLength) {
    return new RemoveShortWords(minLength);
  }

  /** Returns the form that takes and gives single words or phrases. */
  public PTransform<PCollection<String>, PCollection<String>> ofWords() {
    return filter().onStrings(getName());
  }

  @Override
  public PCollection<WordBag> expand(PCollection<WordBag> bags) {
    return minLength <= 1 ? bags : filter().applyTo(bags);
  }

  @Override
  public void populateDisplayData(DisplayData.Builder display) {
    display.add(DisplayData.item("minLength", minLength));
  }

  private WordFilter filter() {
    return word -> word.codePointCount(0, word.length()) < minLength;
  }
}
