package dev.tally.internal.words.scan;

import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.KeyTable;

/** Turns counted runs of word ids into counted phrases, a batch at a time. */
final class PhraseSpeller implements PhraseTable.Receiver {
  private final Vocabulary vocabulary;
  private final int length;
  private final KeyTable.Visitor receiver;
  private final ByteWriter text = new ByteWriter();
  private int[] starts = {};

  PhraseSpeller(Vocabulary vocabulary, int length, KeyTable.Visitor receiver) {
    this.vocabulary = vocabulary;
    this.length = length;
    this.receiver = receiver;
  }

  @Override
  public void take(int[] ids, int[] counts, int phrases) {
    starts = starts.length <= phrases ? new int[counts.length + 1] : starts;
    vocabulary.fetch(ids, phrases * length);
    text.clear();
    for (int phrase = 0; phrase < phrases; phrase++) {
      for (int word = 0; word < length; word++) {
        vocabulary.spell(ids[phrase * length + word], text);
        text.put(' ');
      }
      starts[phrase + 1] = text.size();
    }
    for (int phrase = 0; phrase < phrases; phrase++) {
      receiver.visit(text.array(), starts[phrase], starts[phrase + 1] - 1, counts[phrase]);
    }
  }
}
