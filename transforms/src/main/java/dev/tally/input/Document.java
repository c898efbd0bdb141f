package dev.tally.input;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import java.io.Serializable;
import java.util.Comparator;

/**
 * One text: a file, an archive's member or a SequenceFile's record. Documents sort in input order.
 *
 * @param file the index of its file among all inputs
 * @param position where it stands in that file; 0 where the file is the document
 * @param name what users call it
 */
public record Document(int file, long position, String name)
    implements Comparable<Document>, Serializable {
  private static final Comparator<Document> INPUT_ORDER =
      Comparator.comparingInt(Document::file)
          .thenComparingLong(Document::position)
          .thenComparing(Document::name);

  public static Document readFrom(ByteReader in) {
    return new Document(in.varInt(), in.varLong(), in.sizedText());
  }

  public void writeTo(ByteWriter out) {
    out.putVarLong(file).putVarLong(position).putSized(name);
  }

  @Override
  public int compareTo(Document other) {
    return INPUT_ORDER.compare(this, other);
  }
}
