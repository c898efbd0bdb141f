package dev.tally.internal.words.scan;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.KeyTable;
import dev.tally.internal.keyed.TableBudget;
import dev.tally.words.rules.Tokenizer;

/** Counts phrases as tuples of word ids, and spells each distinct one only when it is drained. */
final class PhraseCounter implements Counter {
  private static final int UNLIMITED = Integer.MAX_VALUE;

  private final Tokenizer tokenizer;
  private final int length;
  private final TableBudget budget;
  private final KeyTable.Visitor receiver;
  private final Runnable whenFull;
  private final PhraseTable phrases;
  private final ChunkQueue queue = new ChunkQueue();

  /** The ids of the words that start phrases which are not counted yet. */
  private final Ids open = new Ids();

  /** Where each phrase of a run of ids starts. */
  private int[] starts = {};

  private Vocabulary vocabulary;

  /** When looking ahead, how many of the open phrases start in our own text. */
  private int wanted = UNLIMITED;

  PhraseCounter(
      Tokenizer tokenizer,
      int length,
      TableBudget budget,
      KeyTable.Visitor receiver,
      Runnable whenFull) {
    this.tokenizer = tokenizer;
    this.length = length;
    this.phrases = new PhraseTable(length);
    this.budget = budget;
    this.receiver = receiver;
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
    if (phrases.isWornOut()
        || phrases.bytesUsed() + vocabulary.bytesUsed() > budget.ceiling()
        || budget.isExceededBy(Math.max(phrases.bytesUsed(), vocabulary.bytesUsed()) / 2)) {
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
    wanted = open.size;
    return wanted > 0;
  }

  @Override
  public void endText() {
    countQueued();
    open.size = 0;
    wanted = UNLIMITED;
  }

  @Override
  public void drain() {
    countQueued();
    phrases.drainTo(new PhraseSpeller(vocabulary, length, receiver));
    if (vocabulary.bytesUsed() > budget.ceiling() / 2
        || budget.isExceededBy(vocabulary.bytesUsed() / 2)) {
      renewVocabulary();
    }
  }

  /** Counts the phrases that the queued chunks finish, and leaves the others open. */
  private void countQueued() {
    queue.drain(vocabulary, open);
    int[] ids = open.array;
    starts = starts.length < open.size ? new int[ids.length] : starts;
    int finished = 0;
    int start = 0;
    for (int end = 1; end <= open.size && finished < wanted; end++) {
      if (ids[end - 1] == Vocabulary.BLANK_LINE) {
        start = end;
      } else if (end - start == length) {
        starts[finished++] = start++;
      }
    }
    phrases.countAll(ids, starts, finished);
    wanted = wanted == UNLIMITED ? UNLIMITED : wanted - finished;
    open.size = hasEnough() ? 0 : open.size - start;
    System.arraycopy(ids, start, ids, 0, open.size);
  }

  /** Forgets all words but those of the open phrases. */
  private void renewVocabulary() {
    Vocabulary fresh = new Vocabulary(tokenizer);
    ByteWriter word = new ByteWriter();
    for (int at = 0; at < open.size; at++) {
      vocabulary.spell(open.array[at], word.clear());
      open.array[at] = fresh.id(word.array(), 0, word.size());
    }
    vocabulary = fresh;
  }
}
