package dev.tally.internal.words.bags;

import dev.tally.input.Document;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.KeyTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Adds up each document's words, and finds how many of the documents hold each word. */
final class DocumentSums {
  private static final long ONE_FILE = 1L << 32;

  /** A word's value is its number of documents, and below that its latest row plus one. */
  private final KeyTable words = new KeyTable();

  private final EntryBatch batch = new EntryBatch();
  private final int[] found = new int[EntryBatch.MOST];
  private final List<Rows> documents = new ArrayList<>();

  // There is a row for each word of each document.
  private int[] places = new int[64];
  private long[] counts = new long[64];
  private int rows;
  private int firstRow;

  private record Rows(Document document, int from, int to) {}

  /** Takes all parts of a document. */
  void add(Document document, List<Section> parts) {
    firstRow = rows;
    for (Section part : parts) {
      for (Entries entries = part.entries(); batch.fill(entries); ) {
        batch.find(words, found);
        for (int entry = 0; entry < batch.size; entry++) {
          count(found[entry], batch.counts[entry]);
        }
      }
    }
    documents.add(new Rows(document, firstRow, rows));
  }

  int distinctWords() {
    return words.size();
  }

  /** Returns a section for each document. */
  List<Section> apart() {
    Section.Builder builder = new Section.Builder();
    List<Section> sections = new ArrayList<>();
    for (Rows document : documents) {
      pack(document, builder);
      sections.add(builder.build(document.document()));
    }
    return sections;
  }

  /**
   * Returns the words of all documents, and of a section that belongs to none, in one section. This
   * uses up the rows.
   */
  Section pooledWith(Section others) {
    add(others.document(), List.of(others));
    for (int row = firstRow; row < rows; row++) {
      words.addToValue(places[row], -ONE_FILE);
    }
    int kept = 0;
    for (int row = 0; row < rows; row++) {
      int latest = (int) words.value(places[row]) - 1;
      if (row < latest) {
        counts[latest] += counts[row];
      } else {
        places[kept] = places[row];
        counts[kept++] = counts[row];
      }
    }
    Section.Builder builder = new Section.Builder();
    pack(new Rows(others.document(), 0, kept), builder);
    return builder.build(others.document());
  }

  private void pack(Rows some, Section.Builder builder) {
    ByteWriter word = new ByteWriter();
    for (int row = some.from(); row < some.to(); row++) {
      words.spell(places[row], word.clear());
      builder.add(word.array(), 0, word.size(), counts[row], words.value(places[row]) >>> 32, 0);
    }
  }

  private void count(int place, long count) {
    long value = words.value(place);
    int latest = (int) value - 1;
    if (latest >= firstRow) {
      counts[latest] += count;
      return;
    }
    if (rows == places.length) {
      places = Arrays.copyOf(places, 2 * rows);
      counts = Arrays.copyOf(counts, 2 * rows);
    }
    places[rows] = place;
    counts[rows++] = count;
    words.setValue(place, (value & -ONE_FILE) + ONE_FILE + rows);
  }
}
