package dev.tally.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.beam.RecordSchemas;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.bytes.KeyCounts;
import dev.tally.internal.keyed.Group;
import dev.tally.internal.words.bags.Entries;
import dev.tally.internal.words.bags.Section;
import dev.tally.internal.words.chains.Lineage;
import dev.tally.internal.words.chains.Panes;
import dev.tally.internal.words.chains.Step;
import dev.tally.words.bags.WordBag;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.KvCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.coders.VarIntCoder;
import org.apache.beam.sdk.coders.VarLongCoder;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;

/**
 * Moves between {@link WordBag}s and Beam's everyday types. Packing joins elements of one window
 * and gives them one timestamp, so new windows after it are refused.
 */
public final class WordBags {
  static final Coder<KV<String, Long>> COUNT_CODER =
      KvCoder.of(StringUtf8Coder.of(), VarLongCoder.of());

  private static final long TABLE_BYTES = 16 << 20;
  private static final int BAG_ENTRIES = 1 << 18;

  @FunctionalInterface
  interface Change extends Serializable {
    WordBag of(WordBag bag);
  }

  private WordBags() {}

  /** Packs words or phrases, each counted once. */
  public static PTransform<PCollection<String>, PCollection<WordBag>> packWords() {
    return packBy(Step.PACK_TEXT, WordPacker::new);
  }

  /** Packs words that come with counts, as they are. */
  public static PTransform<PCollection<KV<String, Long>>, PCollection<WordBag>> packCounts() {
    return packBy(Step.PACK_COUNTS, CountPacker::new);
  }

  static PTransform<PCollection<KV<String, Long>>, PCollection<WordBag>> packRunningCounts() {
    return packBy(Step.PACK_RUNNING_COUNTS, CountPacker::new);
  }

  /**
   * Unpacks bags into an element for each word and its count, in each document where they are kept
   * apart. Bags that are not yet added up are added up first, unless a window comes in several
   * panes or never ends: then a word's count comes in parts.
   */
  public static PTransform<PCollection<WordBag>, PCollection<KV<String, Long>>> toCounts() {
    return unpackBy(
        "ToCounts",
        COUNT_CODER,
        (bag, out) -> bag.sections().forEach(words -> forEachCount(words, out)));
  }

  /** Like {@link #toCounts}, but gives elements that have a schema and name their document. */
  public static PTransform<PCollection<WordBag>, PCollection<WordCount>> toWordCounts() {
    return unpackBy(
        "ToWordCounts",
        RecordSchemas.coderOf(WordCount.class),
        (bag, out) -> {
          for (Section section : bag.sections()) {
            for (Entries entry = section.entries(); entry.next(); ) {
              out.accept(new WordCount(section.group().name(), entry.word(), entry.count()));
            }
          }
        });
  }

  private static <T> PTransform<PCollection<WordBag>, PCollection<T>> unpackBy(
      String name, Coder<T> coder, Steps.Expansion<WordBag, T> unpacking) {
    return PTransform.compose(
        name,
        bags -> {
          PCollection<WordBag> sums = Panes.areWhole(bags) ? CountWords.ensure(bags) : bags;
          return Lineage.note(Step.TO_COUNTS, sums, sums.apply(Steps.emit(coder, unpacking)));
        });
  }

  /** Returns up to {@code limit} of a bag's entries. */
  public static List<KV<String, Long>> counts(WordBag bag, int limit) {
    List<KV<String, Long>> counts = new ArrayList<>();
    for (Section section : bag.sections()) {
      for (Entries entry = section.entries(); counts.size() < limit && entry.next(); ) {
        counts.add(KV.of(entry.word(), entry.count()));
      }
    }
    return counts;
  }

  static void forEachCount(Section words, Consumer<KV<String, Long>> out) {
    for (Entries entry = words.entries(); entry.next(); ) {
      out.accept(KV.of(entry.word(), entry.count()));
    }
  }

  static PCollection<WordBag> map(Step step, PCollection<WordBag> bags, Change change) {
    return Lineage.note(
        step,
        bags,
        bags.apply(Steps.emit(WordBagCoder.of(), (bag, out) -> out.accept(change.of(bag)))));
  }

  /** Returns a step that emits bags with the keys to group them by. */
  static <T> PTransform<PCollection<T>, PCollection<KV<Integer, WordBag>>> keyed(
      Steps.Expansion<T, KV<Integer, WordBag>> expansion) {
    return Steps.emit(KvCoder.of(VarIntCoder.of(), WordBagCoder.of()), expansion);
  }

  static <T> PTransform<PCollection<T>, PCollection<WordBag>> packBy(
      Step step, PackFn.Factory<T> factory) {
    return PTransform.compose(
        "Pack",
        input ->
            Lineage.note(
                step,
                input,
                input.apply(ParDo.of(new PackFn<>(factory))).setCoder(WordBagCoder.of())));
  }

  private static void passOn(Section.Builder section, Consumer<WordBag> out) {
    if (!section.isEmpty()) {
      out.accept(WordBag.of(section.build(Group.WHOLE_INPUT)));
    }
  }

  private static final class WordPacker implements PackFn.Packer<String> {
    private final Consumer<WordBag> out;
    private final KeyCounts counts = new KeyCounts();

    WordPacker(Consumer<WordBag> out) {
      this.out = out;
    }

    @Override
    public void add(String word) {
      byte[] bytes = word.getBytes(UTF_8);
      counts.add(bytes, 0, bytes.length, 1);
      if (counts.bytesUsed() > TABLE_BYTES) {
        flush();
      }
    }

    @Override
    public void flush() {
      Section.Builder section = new Section.Builder();
      counts.forEach(section::add);
      counts.clear();
      passOn(section, out);
    }
  }

  private static final class CountPacker implements PackFn.Packer<KV<String, Long>> {
    private final Consumer<WordBag> out;
    private final Section.Builder section = new Section.Builder();
    private int entries;

    CountPacker(Consumer<WordBag> out) {
      this.out = out;
    }

    @Override
    public void add(KV<String, Long> count) {
      byte[] word = count.getKey().getBytes(UTF_8);
      section.add(word, 0, word.length, count.getValue());
      if (++entries % BAG_ENTRIES == 0) {
        flush();
      }
    }

    @Override
    public void flush() {
      passOn(section, out);
    }
  }
}
