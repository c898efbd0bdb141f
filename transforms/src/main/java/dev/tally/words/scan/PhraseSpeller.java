package dev.tally.words.scan;

import static dev.tally.words.scan.Vocabulary.ID_BYTES;

import dev.tally.bytes.ByteWriter;
import dev.tally.bytes.KeyTable;
import dev.tally.bytes.Swar;

/** Turns counted runs of word ids into counted phrases, a batch at a time. */
final class PhraseSpeller implements KeyTable.Visitor {
  private static final int BATCH = 128;

  private final Vocabulary vocabulary;
  private final int length;
  private final KeyTable.Visitor receiver;
  private final ByteWriter phrases = new ByteWriter();
  private final int[] starts = new int[BATCH + 1];
  private final long[] counts = new long[BATCH];
  private final int[] ids;
  private int size;

  PhraseSpeller(Vocabulary vocabulary, int length, KeyTable.Visitor receiver) {
    this.vocabulary = vocabulary;
    this.length = length;
    this.receiver = receiver;
    this.ids = new int[BATCH * length];
  }

  @Override
  public void visit(byte[] bytes, int from, int to, long count) {
    for (int word = 0; word < length; word++) {
      ids[size * length + word] = Swar.loadInt(bytes, from + word * ID_BYTES);
    }
    counts[size++] = count;
    if (size == BATCH) {
      flush();
    }
  }

  void flush() {
    vocabulary.fetch(ids, size * length);
    phrases.clear();
    for (int entry = 0; entry < size; entry++) {
      for (int word = 0; word < length; word++) {
        vocabulary.spell(ids[entry * length + word], phrases);
        phrases.put(' ');
      }
      starts[entry + 1] = phrases.size();
    }
    for (int entry = 0; entry < size; entry++) {
      receiver.visit(phrases.array(), starts[entry], starts[entry + 1] - 1, counts[entry]);
    }
    size = 0;
  }
}
