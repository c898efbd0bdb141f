package dev.tally.internal.words.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.input.BadInputException;
import dev.tally.input.Problem;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.keyed.Group;
import dev.tally.internal.keyed.Receipts;
import dev.tally.internal.keyed.Spill;
import dev.tally.internal.keyed.TableBudget;
import dev.tally.internal.pieces.Passage;
import dev.tally.internal.text.TextStream;
import dev.tally.internal.words.bags.Section;
import dev.tally.words.bags.WordBag;
import dev.tally.words.rules.Tokenizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns text into bags of counted words, within a memory budget. For use by one thread. */
public final class BagFiller {
  private static final int BATCH_BYTES = 1 << 15;
  private static final int MOST_BAG_BYTES = 8 << 20;

  /**
   * What to count.
   *
   * @param phraseLength how many words make an entry
   * @param budget the bytes of table at which counts are passed on; 0 to size it from the heap
   */
  public record Settings(Tokenizer tokenizer, int phraseLength, boolean byDocument, long budget)
      implements Serializable {}

  private final Settings settings;
  private final Consumer<WordBag> out;
  private final ChunkScanner scanner;
  private final Counter counter;
  private final TableBudget budget;
  private final ByteWriter batch = new ByteWriter();
  private final Section.Builder section = new Section.Builder();
  private final List<Section> sections = new ArrayList<>();
  private final long bagBytes = Math.min(MOST_BAG_BYTES, Spill.tableBytes() / 4);
  private long sectionBytes;
  private @Nullable Receipts receipts;
  private Group group = Group.WHOLE_INPUT;

  public BagFiller(Settings settings, Consumer<WordBag> out) {
    this.settings = settings;
    this.out = out;
    Tokenizer tokenizer = settings.tokenizer();
    Pattern pattern = tokenizer.pattern();
    scanner =
        pattern == null ? new SpaceScanner() : new PatternScanner(pattern, PatternScanner.REACH);
    budget = new TableBudget(settings.budget());
    counter =
        settings.phraseLength() == 1
            ? new WordCounter(tokenizer, budget, this::take, this::passOn)
            : new PhraseCounter(
                tokenizer, settings.phraseLength(), budget, this::take, this::passOn);
  }

  /** Counts a piece of input. Its last bag carries the piece's totals, and may hold no words. */
  public void fillFrom(TextPiece piece) throws IOException {
    Receipts ofPiece = new Receipts();
    receipts = ofPiece;
    Totals totals = piece.read(this::count);
    endSection();
    emit(totals.plus(ofPiece.last()));
  }

  /** Counts a text of its own: no phrase runs into or out of it. */
  public void add(String text) throws IOException {
    batch.put(text.getBytes(UTF_8)).put('\n').put('\n');
    if (batch.size() >= BATCH_BYTES) {
      countBatch();
    }
  }

  /** Counts texts of their own in a group. Do not mix it with texts that have none. */
  public void add(Group label, List<String> texts) throws IOException {
    group = label;
    for (String text : texts) {
      add(text);
    }
    countBatch();
    endSection();
  }

  /** Passes on what {@link #add} has counted. */
  public void flush() throws IOException {
    countBatch();
    passOn();
  }

  private boolean count(Passage passage) throws IOException {
    if (settings.byDocument()) {
      group = Group.of(passage.document());
    }
    scan(passage, passage.openWithBlanks(scanner.cut()), passage.start());
    if (passage.end() != Long.MAX_VALUE && counter.beginLookingAhead()) {
      scan(passage, passage.openFollowing(scanner.cut()), passage.end());
    }
    counter.endText();
    if (settings.byDocument()) {
      endSection();
      if (sectionBytes > bagBytes) {
        emit();
      }
    }
    return true;
  }

  private void scan(Passage passage, InputStream text, long start) throws IOException {
    try (text) {
      scanner.scan(text, counter);
    } catch (UnreadableTextException e) {
      long offset = text instanceof TextStream exact ? exact.offsetOf(e.index) : start + e.index;
      throw new Problem(passage.document(), passage.lineAt(offset), String.valueOf(e.getMessage()))
          .toException(e.wayOut);
    }
  }

  private void countBatch() throws IOException {
    try {
      scanner.scan(new ByteArrayInputStream(batch.array(), 0, batch.size()), counter);
    } catch (UnreadableTextException e) {
      throw new BadInputException("An element of text: " + e.getMessage() + "\n" + e.wayOut, e);
    }
    batch.clear();
  }

  private void passOn() {
    endSection();
    if (!sections.isEmpty()) {
      emit();
    }
  }

  private void endSection() {
    counter.drain();
    closeSection();
  }

  /** A large table leaves in several bags, so that their copies are small and die young. */
  private void take(byte[] bytes, int from, int to, long count) {
    section.add(bytes, from, to, count);
    if (section.packedBytes() > bagBytes) {
      closeSection();
      emit();
    }
  }

  private void closeSection() {
    if (!section.isEmpty()) {
      Section finished = section.build(group);
      sections.add(finished);
      sectionBytes += finished.packedBytes();
    }
  }

  private void emit() {
    emit(receipts == null ? Totals.NONE : receipts.next());
  }

  private void emit(Totals totals) {
    out.accept(new WordBag(0, settings.phraseLength() > 1, 0, totals, sections));
    budget.noteSent(sectionBytes);
    sections.clear();
    sectionBytes = 0;
  }
}
