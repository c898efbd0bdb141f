package dev.tally.internal.keyed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tally.input.Document;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import java.util.Comparator;

/**
 * The first half of a key: what its bytes are counted within. Documents sort in input order, and
 * labels by their bytes.
 */
public record Group(int file, long position, String name) implements Comparable<Group> {
  /** The group of keys that are counted over the whole input. */
  public static final Group WHOLE_INPUT = new Group(0, 0, "");

  /** No document has this file. */
  private static final int LABELLED = Integer.MAX_VALUE;

  private static final Comparator<Group> ORDER =
      Comparator.comparingInt(Group::file)
          .thenComparingLong(Group::position)
          .thenComparing(Group::name);

  public static Group of(Document document) {
    return new Group(document.file(), document.position(), document.name());
  }

  /** Returns the group that any bytes stand for, such as a user's encoded key. */
  public static Group labelled(byte[] label) {
    return new Group(LABELLED, 0, new String(label, ISO_8859_1));
  }

  /** Returns the bytes that {@link #labelled} took. */
  public byte[] label() {
    return name.getBytes(ISO_8859_1);
  }

  static Group readFrom(ByteReader in) {
    return new Group(in.varInt(), in.varLong(), in.sizedText());
  }

  void writeTo(ByteWriter out) {
    out.putVarLong(file).putVarLong(position).putSized(name);
  }

  @Override
  public int compareTo(Group other) {
    return ORDER.compare(this, other);
  }
}
