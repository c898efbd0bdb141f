package dev.tally.internal.pieces;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.files.InputFile;
import java.util.List;

/**
 * The bytes {@code [from, to)} of a file. The last span of a file ends at {@code Long.MAX_VALUE}.
 *
 * @param index the file's place among all inputs
 */
public record Span(int index, InputFile file, long from, long to) {
  public static Span whole(int index, InputFile file) {
    return new Span(index, file, 0, Long.MAX_VALUE);
  }

  /** Runners copy elements often, and one array is far cheaper to copy than many objects. */
  public static byte[] pack(List<Span> spans) {
    ByteWriter out = new ByteWriter();
    for (Span span : spans) {
      span.file.writeTo(out.putVarLong(span.index));
      out.putVarLong(span.from).putVarLong(span.to);
    }
    return out.toByteArray();
  }

  static Span readFrom(ByteReader in) {
    return new Span(in.varInt(), InputFile.readFrom(in), in.varLong(), in.varLong());
  }

  boolean isWhole() {
    return from == 0 && to == Long.MAX_VALUE;
  }
}
