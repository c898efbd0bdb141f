package dev.tally.words.scan;

import static dev.tally.words.scan.Vocabulary.ID_BYTES;

import dev.tally.bytes.ByteWriter;
import dev.tally.bytes.KeyCounts;
import dev.tally.bytes.KeyTable;
import dev.tally.bytes.Swar;
import dev.tally.bytes.TableBudget;
import dev.tally.words.rules.Tokenizer;
import java.util.Arrays;

/** Counts phrases as tuples of word ids, and spells each distinct one only when it is drained. */
final class PhraseCounter implements Counter {
  private static final int UNLIMITED = Integer.MAX_VALUE;

  private final Tokenizer tokenizer;
  private final int phraseBytes;
  private final TableBudget budget;
  private final Runnable whenFull;
  private final KeyCounts phrases = new KeyCounts();

  /** The ids of the words that start phrases which are not counted yet. */
  private ByteWriter open = new ByteWriter();

  /** Where each phrase of a run of ids starts and ends. */
  private int[] phraseBounds = {};

  private Vocabulary vocabulary;

  /** When looking ahead, how many of the open phrases start in our own text. */
  private int wanted = UNLIMITED;

  PhraseCounter(Tokenizer tokenizer, int length, TableBudget budget, Runnable whenFull) {
    this.tokenizer = tokenizer;
    this.phraseBytes = length * ID_BYTES;
    this.budget = budget;
    this.whenFull = whenFull;
    this.vocabulary = new Vocabulary(tokenizer);
  }

  @Override
  public void chunks(byte[] bytes, int[] bounds, int from, int to) {
    if (hasEnough()) {
      return;
    }
    vocabulary.appendIds(bytes, bounds, from, to, open);
    countFinishedPhrases();
    if (budget.isExceededBy(Math.max(phrases.bytesUsed(), vocabulary.bytesUsed()) / 2)) {
      whenFull.run();
    }
  }

  @Override
  public boolean wantsBlankLines() {
    return true;
  }

  @Override
  public void blankLine() {
    open.clear();
    wanted = wanted == UNLIMITED ? UNLIMITED : 0;
  }

  @Override
  public boolean hasEnough() {
    return wanted == 0;
  }

  @Override
  public boolean beginLookingAhead() {
    wanted = open.size() / ID_BYTES;
    return wanted > 0;
  }

  @Override
  public void endText() {
    open.clear();
    wanted = UNLIMITED;
  }

  @Override
  public void drainTo(KeyTable.Visitor receiver) {
    PhraseSpeller speller = new PhraseSpeller(vocabulary, phraseBytes / ID_BYTES, receiver);
    phrases.forEach(speller);
    speller.flush();
    phrases.clear();
    if (budget.isExceededBy(vocabulary.bytesUsed() / 2)) {
      renewVocabulary();
    }
  }

  private void countFinishedPhrases() {
    byte[] ids = open.array();
    int finished = Math.min(wanted, Math.max(0, (open.size() - phraseBytes) / ID_BYTES + 1));
    int counted = finished * ID_BYTES;
    if (phraseBounds.length < 2 * finished) {
      phraseBounds = new int[4 * finished];
      Arrays.setAll(phraseBounds, at -> at / 2 * ID_BYTES + at % 2 * phraseBytes);
    }
    phrases.countAll(ids, phraseBounds, 0, 2 * finished);
    System.arraycopy(ids, counted, ids, 0, open.size() - counted);
    open.truncate(open.size() - counted);
    wanted = wanted == UNLIMITED ? UNLIMITED : wanted - finished;
  }

  /** Forgets all words but those of the open phrases. */
  private void renewVocabulary() {
    Vocabulary fresh = new Vocabulary(tokenizer);
    ByteWriter renumbered = new ByteWriter();
    ByteWriter word = new ByteWriter();
    for (int at = 0; at < open.size(); at += ID_BYTES) {
      vocabulary.spell(Swar.loadInt(open.array(), at), word.clear());
      renumbered.putInt(fresh.id(word.array(), 0, word.size()));
    }
    vocabulary = fresh;
    open = renumbered;
  }
}
