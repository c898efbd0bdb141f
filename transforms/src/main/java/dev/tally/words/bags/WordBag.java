package dev.tally.words.bags;

import dev.tally.input.Totals;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.keyed.Packed;
import dev.tally.internal.keyed.Parcel;
import dev.tally.internal.keyed.Payload;
import dev.tally.internal.words.bags.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Many words with their counts, as one Beam element. Before {@code CountWords} a word may be in any
 * number of bags, any number of times; after it, in one. Read it with {@code WordBags}; its own
 * members are for the library.
 *
 * @param shard which share of the words this is, once they are counted
 * @param phrases whether a space in an entry parts words, as it does not in the match of a pattern
 * @param documents how many documents the whole input has, once the words are counted; in the
 *     shuffle, this bag's part of them
 * @param totals this bag's part of the job's totals
 */
public record WordBag(int shard, boolean phrases, long documents, Totals totals, Payload words) {
  public WordBag(
      int shard, boolean phrases, long documents, Totals totals, List<Section> sections) {
    this(
        shard,
        phrases,
        documents,
        totals,
        Payload.of(sections.stream().map(Section::packed).toList()));
  }

  /** Returns a bag of words or phrases. */
  public static WordBag of(Section section) {
    return new WordBag(0, true, 0, Totals.NONE, List.of(section));
  }

  public static WordBag of(Parcel parcel) {
    ByteReader notes = new ByteReader(parcel.notes().parts().get(0).bytes());
    return new WordBag(
        parcel.shard(), notes.varInt() == 1, notes.varLong(), parcel.totals(), parcel.keys());
  }

  /** Puts all that some bags hold into one, without adding up their words. */
  public static WordBag gather(Iterable<WordBag> bags) {
    List<Packed> words = new ArrayList<>();
    Totals totals = Totals.NONE;
    boolean phrases = false;
    long documents = 0;
    for (WordBag bag : bags) {
      words.addAll(bag.words.parts());
      totals = totals.plus(bag.totals);
      phrases |= bag.phrases;
      documents = Math.max(documents, bag.documents);
    }
    return new WordBag(0, phrases, documents, totals, Payload.of(words));
  }

  /** Returns the words by group, which may mean reading them from a file. */
  public List<Section> sections() {
    return words.parts().stream().map(Section::new).toList();
  }

  /** Returns a bag like this one with other words. */
  public WordBag with(List<Section> sections) {
    return new WordBag(shard, phrases, documents, totals, sections);
  }

  public WordBag map(UnaryOperator<Section> change) {
    return with(sections().stream().map(change).toList());
  }

  public Parcel toParcel() {
    byte[] notes = new ByteWriter().put(phrases ? 1 : 0).putVarLong(documents).toByteArray();
    return new Parcel(shard, totals, Payload.of(notes), words);
  }
}
