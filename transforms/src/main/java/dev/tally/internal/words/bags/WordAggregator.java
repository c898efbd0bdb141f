package dev.tally.internal.words.bags;

import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.bytes.KeyTable;
import dev.tally.internal.keyed.Aggregator;
import dev.tally.internal.keyed.Group;
import dev.tally.internal.keyed.Packed;
import dev.tally.internal.keyed.Parcel;
import dev.tally.internal.keyed.Payload;
import dev.tally.internal.keyed.Sharding;
import dev.tally.words.bags.WordBag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Adds up words' counts, to each word once in each group, or once in all if they are pooled. Words
 * that came in groups say how many of them they are in.
 */
public final class WordAggregator implements Aggregator<WordBag> {
  /** How much more the words of groups need while they are added up than while they are packed. */
  private static final int UNPACKING = 4;

  private final boolean pooled;
  private final long minCount;
  private final KeyTable wholeInput = new KeyTable();
  private final List<Section> grouped = new ArrayList<>();
  private final Map<Group, Long> hidden = new HashMap<>();
  private final Section.Builder builder = new Section.Builder();
  private final EntryBatch batch = new EntryBatch();
  private final int[] places = new int[EntryBatch.MOST];
  private long groupedBytes;
  private long documents;
  private boolean phrases;

  /** Words that are rarer than {@code minCount} count only towards the totals. */
  public WordAggregator(boolean pooled, long minCount) {
    this.pooled = pooled;
    this.minCount = minCount;
  }

  /** Parts a bag into its shards. Each learns the count of documents, which tf-idf needs. */
  public static void scatter(WordBag bag, int shards, Consumer<Parcel> out) {
    Totals totals = bag.totals();
    Payload notes =
        new WordBag(0, bag.phrases(), totals.get(Count.DOCUMENTS), totals, List.of())
            .toParcel()
            .notes();
    Parcel.deal(
        splitWords(bag.words().parts(), Sharding.into(shards)),
        shard -> notes,
        totals,
        parcel -> {
          boolean isBlank = parcel.keys().size() == 0 && parcel.totals().equals(Totals.NONE);
          if (!isBlank || totals.get(Count.DOCUMENTS) > 0) {
            out.accept(parcel);
          }
        });
  }

  /** Words without a group are added at once, so their parcels need not be held. */
  @Override
  public void add(Parcel parcel) {
    WordBag bag = WordBag.of(parcel);
    for (Section section : bag.sections()) {
      if (section.hidden() != 0) {
        hidden.merge(section.group(), section.hidden(), Long::sum);
      }
      if (section.group().equals(Group.WHOLE_INPUT)) {
        addToWholeInput(section);
      } else {
        grouped.add(section);
        groupedBytes += section.packedBytes();
      }
    }
    documents += bag.documents();
    phrases |= bag.phrases();
  }

  @Override
  public long bytesUsed() {
    return wholeInput.bytesUsed() + UNPACKING * groupedBytes;
  }

  @Override
  public WordBag finish(int shard, Totals before) {
    GroupSums sums = new GroupSums();
    Section.byGroup(grouped).forEach(sums::add);
    wholeInput.forEach(builder::add);
    Section whole = builder.build(Group.WHOLE_INPUT);
    List<Section> sections = pooled ? new ArrayList<>() : sums.apart();
    sections.add(pooled && sums.distinctWords() > 0 ? sums.pooledWith(whole) : whole);
    sections.replaceAll(section -> section.plusHidden(hiddenIn(section.group())));
    sections.removeIf(section -> section.isEmpty() && section.hidden() == 0);
    long words = sections.stream().mapToLong(Section::words).sum();
    int distinct = Math.max(wholeInput.size(), sums.distinctWords());
    // Bags that were counted before bring those two totals along, and must not have them twice.
    Totals totals =
        before
            .plus(Count.WORDS, words - before.get(Count.WORDS))
            .plus(Count.DISTINCT, distinct - before.get(Count.DISTINCT));
    if (minCount > 1) {
      sections.replaceAll(section -> section.hideBelow(minCount));
    }
    return new WordBag(shard, phrases, documents, totals, sections);
  }

  @Override
  public void clear() {
    wholeInput.clear();
    grouped.clear();
    hidden.clear();
    groupedBytes = 0;
    documents = 0;
    phrases = false;
  }

  @Override
  public List<List<Packed>> split(List<Packed> keys, Sharding sharding) {
    return splitWords(keys, sharding);
  }

  private static List<List<Packed>> splitWords(List<Packed> words, Sharding sharding) {
    int count = sharding.parts();
    int largest = words.stream().mapToInt(packed -> packed.bytes().length).max().orElse(0);
    Section.Builder[] builders = new Section.Builder[count];
    List<List<Packed>> parts = new ArrayList<>();
    for (int part = 0; part < count; part++) {
      builders[part] = new Section.Builder(largest / count * 9 / 8);
      parts.add(new ArrayList<>());
    }
    EntryBatch batch = new EntryBatch();
    int[] partOfEntry = new int[EntryBatch.MOST];
    int[] touched = new int[count];
    for (Packed packed : words) {
      Section section = new Section(packed);
      int touchedCount = 0;
      for (Entries entries = section.entries(); batch.fill(entries); ) {
        batch.findParts(sharding, partOfEntry);
        for (int entry = 0; entry < batch.size; entry++) {
          int part = partOfEntry[entry];
          if (builders[part].isEmpty()) {
            touched[touchedCount++] = part;
          }
          batch.copy(entry, builders[part]);
        }
      }
      if (section.hidden() != 0) {
        parts
            .get(0)
            .add(new Section.Builder().hide(section.hidden()).build(section.group()).packed());
      }
      for (int index = 0; index < touchedCount; index++) {
        parts.get(touched[index]).add(builders[touched[index]].build(section.group()).packed());
      }
    }
    return parts;
  }

  private long hiddenIn(Group group) {
    return pooled
        ? hidden.values().stream().mapToLong(Long::longValue).sum()
        : hidden.getOrDefault(group, 0L);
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
