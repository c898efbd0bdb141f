package dev.tally.internal.words.bags;

import dev.tally.input.Document;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.keyed.Receipts;
import dev.tally.words.bags.WordBag;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The two ends of a shuffle: bags parted by the hash of each word, and a shard gathered again. */
public final class Shards {
  private Shards() {}

  /**
   * Parts a bag into its shards. Shard 0 takes the totals; tf-idf needs the count of documents in
   * all.
   */
  public static void scatter(WordBag bag, int shards, Consumer<WordBag> out) {
    int largest = bag.sections().stream().mapToInt(Section::packedBytes).max().orElse(0);
    Section.Builder[] builders = new Section.Builder[shards];
    List<List<Section>> parts = new ArrayList<>();
    for (int shard = 0; shard < shards; shard++) {
      builders[shard] = new Section.Builder(largest / shards * 9 / 8);
      parts.add(new ArrayList<>());
    }
    EntryBatch batch = new EntryBatch();
    int[] shardOfEntry = new int[EntryBatch.MOST];
    int[] touched = new int[shards];
    for (Section section : bag.sections()) {
      int touchedCount = 0;
      for (Entries entries = section.entries(); batch.fill(entries); ) {
        batch.findShards(shards, shardOfEntry);
        for (int entry = 0; entry < batch.size; entry++) {
          int shard = shardOfEntry[entry];
          if (builders[shard].isEmpty()) {
            touched[touchedCount++] = shard;
          }
          batch.copy(entry, builders[shard]);
        }
      }
      if (section.hidden() != 0) {
        parts.get(0).add(new Section.Builder().hide(section.hidden()).build(section.document()));
      }
      for (int index = 0; index < touchedCount; index++) {
        parts.get(touched[index]).add(builders[touched[index]].build(section.document()));
      }
    }
    long documents = bag.totals().get(Count.DOCUMENTS);
    Totals receipt = Receipts.in(bag.totals());
    for (int shard = 0; shard < shards; shard++) {
      Totals totals = shard == 0 ? bag.totals() : receipt;
      if (!parts.get(shard).isEmpty() || !totals.equals(Totals.NONE) || documents > 0) {
        out.accept(new WordBag(shard, bag.phrases(), documents, totals, parts.get(shard)));
      }
    }
  }

  /** Puts all that some bags hold into one, without adding up their words. */
  public static WordBag gather(int shard, Iterable<WordBag> bags) {
    List<Section> sections = new ArrayList<>();
    Totals totals = Totals.NONE;
    boolean phrases = false;
    long documents = 0;
    for (WordBag bag : bags) {
      sections.addAll(bag.sections());
      totals = totals.plus(bag.totals());
      phrases |= bag.phrases();
      documents = Math.max(documents, bag.documents());
    }
    return new WordBag(shard, phrases, documents, totals, sections);
  }

  /** Groups sections by their document, in input order. */
  public static SortedMap<Document, List<Section>> byDocument(List<Section> sections) {
    SortedMap<Document, List<Section>> groups = new TreeMap<>();
    for (Section section : sections) {
      groups.computeIfAbsent(section.document(), ignored -> new ArrayList<>()).add(section);
    }
    return groups;
  }
}
