package dev.tally.words.scan;

import static dev.tally.words.scan.Vocabulary.ID_BYTES;

import dev.tally.bytes.ByteWriter;
import dev.tally.bytes.KeyCounts;
import dev.tally.bytes.KeyTable;
import dev.tally.bytes.Swar;
import dev.tally.bytes.TableBudget;
import dev.tally.words.rules.Tokenizer;

/** Counts phrases as tuples of word ids, and spells each distinct one only when it is drained. */
final class PhraseCounter implements Counter {
  private static final int UNLIMITED = Integer.MAX_VALUE;

  private final Tokenizer tokenizer;
  private final int phraseBytes;
  private final TableBudget budget;
  private final Runnable whenFull;
  private final KeyCounts phrases = new KeyCounts();
  private final ChunkQueue queue = new ChunkQueue();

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
    if (hasEnough() || from == to) {
      return;
    }
    queue.add(bytes, bounds, from, to);
    if (queue.isFull() || wanted != UNLIMITED) {
      countQueued();
    }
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
    queue.addBlankLine();
    wanted = wanted == UNLIMITED ? UNLIMITED : 0;
  }

  @Override
  public boolean hasEnough() {
    return wanted == 0;
  }

  @Override
  public boolean beginLookingAhead() {
    countQueued();
    wanted = open.size() / ID_BYTES;
    return wanted > 0;
  }

  @Override
  public void endText() {
    countQueued();
    open.clear();
    wanted = UNLIMITED;
  }

  @Override
  public void drainTo(KeyTable.Visitor receiver) {
    countQueued();
    PhraseSpeller speller = new PhraseSpeller(vocabulary, phraseBytes / ID_BYTES, receiver);
    phrases.forEach(speller);
    speller.flush();
    phrases.clear();
    if (budget.isExceededBy(vocabulary.bytesUsed() / 2)) {
      renewVocabulary();
    }
  }

  /** Counts the phrases that the queued chunks finish, and leaves the others open. */
  private void countQueued() {
    queue.drain(vocabulary, open);
    byte[] ids = open.array();
    int size = open.size();
    int[] bounds = phraseBounds.length < size / 2 ? new int[size] : phraseBounds;
    int finished = 0;
    int start = 0;
    for (int end = ID_BYTES; end <= size && finished < wanted; end += ID_BYTES) {
      if (Swar.loadInt(ids, end - ID_BYTES) == Vocabulary.BLANK_LINE) {
        start = end;
      } else if (end - start == phraseBytes) {
        bounds[2 * finished] = start;
        bounds[2 * finished++ + 1] = end;
        start += ID_BYTES;
      }
    }
    phrases.countAll(ids, bounds, 0, 2 * finished);
    phraseBounds = bounds;
    wanted = wanted == UNLIMITED ? UNLIMITED : wanted - finished;
    int kept = hasEnough() ? 0 : size - start;
    System.arraycopy(ids, start, ids, 0, kept);
    open.truncate(kept);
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
