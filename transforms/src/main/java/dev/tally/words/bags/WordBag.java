package dev.tally.words.bags;

import dev.tally.input.Totals;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.words.bags.Section;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Many words with their counts, as one Beam element. Before {@code CountWords} a word may be in any
 * number of bags, any number of times; after it, in one.
 *
 * @param shard which share of the words this is, once they are counted
 * @param phrases whether a space in an entry parts words, as it does not in the match of a pattern
 * @param documents how many documents the whole input has, once the words are counted; in the
 *     shuffle, this bag's part of them
 * @param totals this bag's part of the job's totals
 */
public record WordBag(
    int shard, boolean phrases, long documents, Totals totals, List<Section> sections) {
  public WordBag {
    sections = List.copyOf(sections);
  }

  /** Returns a bag of words or phrases. */
  public static WordBag of(Section section) {
    return new WordBag(0, true, 0, Totals.NONE, List.of(section));
  }

  /** Returns a bag like this one with other content. */
  public WordBag with(int newShard, Totals newTotals, List<Section> newSections) {
    return new WordBag(newShard, phrases, documents, newTotals, newSections);
  }

  public WordBag map(UnaryOperator<Section> change) {
    return with(shard, totals, sections.stream().map(change).toList());
  }

  public int packedBytes() {
    return sections.stream().mapToInt(Section::packedBytes).sum();
  }

  public void writeTo(OutputStream out) throws IOException {
    ByteWriter head = new ByteWriter();
    head.putVarLong(shard).putVarLong(phrases ? 1 : 0).putVarLong(documents);
    totals.writeTo(head);
    sections.forEach(section -> section.writeHead(head));
    new DataOutputStream(out).writeInt(head.size());
    head.drainTo(out);
    for (Section section : sections) {
      section.writeEntries(out);
    }
  }

  public static WordBag readFrom(InputStream stream) throws IOException {
    DataInputStream in = new DataInputStream(stream);
    byte[] headBytes = new byte[in.readInt()];
    in.readFully(headBytes);
    ByteReader head = new ByteReader(headBytes);
    int shard = head.varInt();
    boolean phrases = head.varInt() == 1;
    long documents = head.varLong();
    Totals totals = Totals.readFrom(head);
    List<Section> sections = new ArrayList<>();
    while (head.hasMore()) {
      sections.add(Section.read(head, in));
    }
    return new WordBag(shard, phrases, documents, totals, sections);
  }
}
