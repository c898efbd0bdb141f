package dev.tally.words;

import dev.tally.words.bags.WordBag;
import dev.tally.words.rules.Language;
import dev.tally.words.rules.StopList;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.PCollection;

/**
 * Drops the words of a {@link StopList}, and phrases that start or end with one. It holds nothing
 * but the list, and keeps windows and timestamps.
 *
 * <p>It works an element at a time, so unbounded input needs no windows and empty input gives
 * nothing.
 */
public final class RemoveStopWords extends PTransform<PCollection<WordBag>, PCollection<WordBag>> {
  private static final long serialVersionUID = 1L;

  private final StopList list;

  private RemoveStopWords(StopList list) {
    this.list = list;
  }

  public static RemoveStopWords of(Language language) {
    return of(StopList.of(language));
  }

  public static RemoveStopWords of(StopList list) {
    return new RemoveStopWords(list);
  }

  /** Returns the form that takes and gives single words or phrases. */
  public PTransform<PCollection<String>, PCollection<String>> ofWords() {
    return filter().onStrings(getName());
  }

  @Override
  public PCollection<WordBag> expand(PCollection<WordBag> bags) {
    return list.size() == 0 ? bags : filter().applyTo(bags);
  }

  @Override
  public void populateDisplayData(DisplayData.Builder display) {
    display.add(DisplayData.item("stopWords", list.size()));
  }

  private WordFilter filter() {
    return list::contains;
  }
}
