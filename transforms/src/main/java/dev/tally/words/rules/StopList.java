package dev.tally.words.rules;

import dev.tally.internal.words.rules.LowerCase;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words to leave out, matched ignoring case. It is immutable and travels with the job. */
public final class StopList implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Greek capitals have no accents and one sigma, so ignoring case ignores these differences. */
  private static final String GREEK_VARIANTS = "άέήίόύώς";

  private static final String GREEK_PLAIN = "αεηιουωσ";

  private final Set<String> entries;
  private final Locale locale;
  private final Set<String> folded;

  private StopList(Stream<String> entries, Locale locale) {
    this.entries = entries.collect(Collectors.toSet());
    this.locale = locale;
    // Both ways, so that English "I" and Turkish "I" are each found in a Turkish text.
    this.folded =
        this.entries.stream()
            .flatMap(entry -> Stream.of(fold(entry, locale), fold(entry, Locale.ROOT)))
            .collect(Collectors.toSet());
  }

  /** Returns a language's list. English is the 181 words of Spark's {@code StopWordsRemover}. */
  public static StopList of(Language language) {
    return of(language.stopWords());
  }

  public static StopList of(String... words) {
    return of(Arrays.asList(words));
  }

  public static StopList of(Collection<String> words) {
    return new StopList(words.stream(), Locale.ROOT);
  }

  public StopList and(StopList other) {
    return new StopList(Stream.concat(entries.stream(), other.entries.stream()), locale);
  }

  /** Returns this list spelled and lower-cased as a tokenizer spells and lower-cases the text. */
  public StopList spelledAs(Tokenizer tokenizer) {
    return new StopList(entries.stream().map(tokenizer::spell), tokenizer.locale());
  }

  public boolean contains(String word) {
    return folded.contains(fold(word, locale));
  }

  public int size() {
    return entries.size();
  }

  private static String fold(String word, Locale locale) {
    String lower = LowerCase.of(word, locale);
    for (int index = 0; index < GREEK_VARIANTS.length(); index++) {
      lower = lower.replace(GREEK_VARIANTS.charAt(index), GREEK_PLAIN.charAt(index));
    }
    return lower;
  }
}
