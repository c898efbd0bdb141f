package dev.tally.words;

import dev.tally.internal.beam.Steps;
import dev.tally.internal.words.chains.Step;
import dev.tally.words.bags.WordBag;
import java.io.Serializable;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.values.PCollection;

/** Says which words to drop. A phrase is dropped when its first or last word would be. */
@FunctionalInterface
interface WordFilter extends Serializable {
  boolean drops(String word);

  default boolean dropsPhrase(String phrase) {
    int firstEnd = phrase.indexOf(' ');
    return firstEnd < 0
        ? drops(phrase)
        : drops(phrase.substring(0, firstEnd))
            || drops(phrase.substring(phrase.lastIndexOf(' ') + 1));
  }

  default PCollection<WordBag> applyTo(PCollection<WordBag> bags) {
    return WordBags.map(
        Step.FILTER,
        bags,
        bag ->
            bag.map(section ->
                section.keep(
                    entry -> !(bag.phrases() ? dropsPhrase(entry.word()) : drops(entry.word())))));
  }

  default PTransform<PCollection<String>, PCollection<String>> onStrings(String name) {
    return PTransform.compose(
        name,
        words ->
            words.apply(
                Steps.emit(
                    StringUtf8Coder.of(),
                    (word, out) -> {
                      if (!dropsPhrase(word)) {
                        out.accept(word);
                      }
                    })));
  }
}
