package dev.tally.internal.words.bags;

import dev.tally.input.Document;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.bytes.KeyTable;
import dev.tally.words.bags.WordBag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds up the bags of one shard after another. */
public final class WordAggregator {
  private final KeyTable wholeInput = new KeyTable();
  private final List<WordBag> byDocument = new ArrayList<>();
  private final Section.Builder builder = new Section.Builder();
  private final EntryBatch batch = new EntryBatch();
  private final int[] places = new int[EntryBatch.MOST];
  private final Map<Document, Long> hidden = new HashMap<>();
  private long documents;

  /** Takes a bag. Words without a document are added at once, so their bags need not be held. */
  public void add(WordBag bag) {
    List<Section> held = new ArrayList<>();
    for (Section section : bag.sections()) {
      if (section.hidden() != 0) {
        hidden.merge(section.document(), section.hidden(), Long::sum);
      }
      if (section.document().equals(Section.WHOLE_INPUT)) {
        addToWholeInput(section);
      } else {
        held.add(section);
      }
    }
    byDocument.add(bag.with(bag.shard(), bag.totals(), held));
    documents += bag.documents();
  }

  /**
   * Returns the shard with each word once in each document, or once in all if {@code pooled}. Words
   * that came with documents say how many of them they are in.
   */
  public WordBag finish(int shard, boolean pooled) {
    WordBag gathered = Shards.gather(shard, byDocument);
    DocumentSums sums = new DocumentSums();
    Shards.byDocument(gathered.sections()).forEach(sums::add);
    wholeInput.forEach(builder::add);
    Section whole = builder.build(Section.WHOLE_INPUT);

    List<Section> sections = pooled ? new ArrayList<>() : sums.apart();
    sections.add(pooled && sums.distinctWords() > 0 ? sums.pooledWith(whole) : whole);
    sections.replaceAll(section -> section.plusHidden(hiddenIn(section.document(), pooled)));
    sections.removeIf(section -> section.isEmpty() && section.hidden() == 0);
    long words = sections.stream().mapToLong(Section::words).sum();
    int distinct = Math.max(wholeInput.size(), sums.distinctWords());
    // Bags that were counted before bring those two totals along, and must not have them twice.
    Totals before = gathered.totals();
    Totals totals =
        before
            .plus(Count.WORDS, words - before.get(Count.WORDS))
            .plus(Count.DISTINCT, distinct - before.get(Count.DISTINCT));
    WordBag sum = new WordBag(shard, gathered.phrases(), documents, totals, sections);
    wholeInput.clear();
    byDocument.clear();
    hidden.clear();
    documents = 0;
    return sum;
  }

  private long hiddenIn(Document document, boolean pooled) {
    return pooled
        ? hidden.values().stream().mapToLong(Long::longValue).sum()
        : hidden.getOrDefault(document, 0L);
  }

  private void addToWholeInput(Section section) {
    for (Entries entries = section.entries(); batch.fill(entries); ) {
      batch.find(wholeInput, places);
      for (int entry = 0; entry < batch.size; entry++) {
        wholeInput.addToValue(places[entry], batch.counts[entry]);
      }
    }
  }
}
