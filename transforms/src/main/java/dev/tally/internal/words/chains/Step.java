package dev.tally.internal.words.chains;

import static dev.tally.internal.words.chains.Trait.BY_DOCUMENT;
import static dev.tally.internal.words.chains.Trait.CUT;
import static dev.tally.internal.words.chains.Trait.DISTINCT;
import static dev.tally.internal.words.chains.Trait.FILES_LOST;
import static dev.tally.internal.words.chains.Trait.NO_DOCUMENTS;
import static dev.tally.internal.words.chains.Trait.PACKED;
import static dev.tally.internal.words.chains.Trait.POOLED;
import static dev.tally.internal.words.chains.Trait.RUNNING;
import static dev.tally.internal.words.chains.Trait.SHARDED;
import static dev.tally.internal.words.chains.Trait.TOTAL_LOST;
import static dev.tally.internal.words.chains.Trait.UNSCORED;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.beam.sdk.values.PCollection;
import org.apache.commons.lang3.Validate;

/**
 * The rules of chaining: what each kind of step refuses, and what it makes of its input's traits.
 */
public enum Step {
  READ,
  READ_DOCUMENTS,
  PACK_TEXT,
  PACK_COUNTS,
  /** Packs another transform's counts, which accumulating panes bring again and again. */
  PACK_RUNNING_COUNTS,
  FILTER,
  STEM,
  SUM_POOLED,
  SUM_PER_DOCUMENT,
  /** Adds up for a step that needs it, keeping apart the documents that still are. */
  SUM_AS_THEY_ARE,
  HIDE_RARE,
  TOP,
  SCORE,
  TO_COUNTS,
  TO_SCORES;

  /** Whether it takes text, which has no traits. */
  boolean startsChain() {
    return this == READ || this == READ_DOCUMENTS || this == PACK_TEXT;
  }

  /**
   * Returns the traits of what some steps make of an input.
   *
   * @throws IllegalArgumentException if they cannot give a right result from it
   */
  static Set<Trait> after(List<Step> steps, Set<Trait> before, PCollection<?> input) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    traits.addAll(steps.get(0).startsChain() ? Set.of() : before);
    for (Step step : steps) {
      step.change(traits, input);
    }
    return traits;
  }

  private void change(Set<Trait> traits, PCollection<?> input) {
    switch (this) {
      case READ -> Collections.addAll(traits, NO_DOCUMENTS, UNSCORED);
      case READ_DOCUMENTS -> Collections.addAll(traits, BY_DOCUMENT, UNSCORED);
      case PACK_TEXT, PACK_COUNTS -> Collections.addAll(traits, NO_DOCUMENTS, UNSCORED, PACKED);
      case PACK_RUNNING_COUNTS -> Collections.addAll(traits, UNSCORED, DISTINCT, RUNNING);
      case FILTER -> addIf(traits.contains(CUT), TOTAL_LOST, traits);
      case STEM -> {
        traits.removeAll(List.of(SHARDED, DISTINCT));
        traits.add(UNSCORED);
      }
      case SUM_POOLED, SUM_PER_DOCUMENT, SUM_AS_THEY_ARE -> sum(traits, input);
      case HIDE_RARE -> traits.add(CUT);
      case TOP -> {
        Collections.addAll(traits, CUT, SHARDED);
        traits.remove(PACKED);
      }
      case SCORE -> score(traits, input);
      case TO_COUNTS -> {
        addIf(traits.contains(CUT), TOTAL_LOST, traits);
        traits.retainAll(List.of(DISTINCT, TOTAL_LOST, RUNNING, PACKED));
      }
      case TO_SCORES ->
          Validate.isTrue(
              !traits.contains(UNSCORED),
              "toScores() is given bags without scores. Apply ScoreWords.create() just before it.");
    }
  }

  private void sum(Set<Trait> traits, PCollection<?> input) {
    Validate.isTrue(
        !traits.contains(RUNNING),
        "These counts come again in each accumulating pane, so they cannot be added up again."
            + " Stem and flatten before the one CountWords, or use discardingFiredPanes().");
    Validate.isTrue(
        this != SUM_PER_DOCUMENT || !(traits.contains(NO_DOCUMENTS) || traits.contains(POOLED)),
        "perDocument() is given words without their documents. Read them all with"
            + " CleanTokens.withDocuments() on ReadText's pieces, and do not pool them first.");
    boolean byDocument = traits.contains(BY_DOCUMENT);
    boolean partOfEach = byDocument && (traits.contains(CUT) || traits.contains(NO_DOCUMENTS));
    addIf(partOfEach || traits.contains(POOLED), FILES_LOST, traits);
    addIf(Panes.accumulate(input), RUNNING, traits);
    if (this == SUM_POOLED) {
      addIf(traits.remove(BY_DOCUMENT), POOLED, traits);
      traits.add(DISTINCT);
    }
    Collections.addAll(traits, SHARDED, UNSCORED);
    traits.remove(PACKED);
  }

  private static void score(Set<Trait> traits, PCollection<?> input) {
    Validate.isTrue(
        !Panes.areSeveral(input),
        "ScoreWords needs each window in one pane. Use the default trigger, and on unbounded input"
            + " no allowed lateness.");
    Validate.isTrue(
        !traits.contains(TOTAL_LOST),
        "ScoreWords cannot tell what shares are of: after TopN or withMinCount, the words were"
            + " filtered or unpacked. Apply ScoreWords before TopN or withMinCount, or right after"
            + " it on the bags.");
    Validate.isTrue(
        !traits.contains(FILES_LOST),
        "ScoreWords cannot tell how many documents hold a word. Read each document once, all with"
            + " withDocuments() or all without, and stem, flatten and window before the one"
            + " CountWords.");
    traits.remove(UNSCORED);
  }

  private static void addIf(boolean condition, Trait trait, Set<Trait> traits) {
    if (condition) {
      traits.add(trait);
    }
  }
}
