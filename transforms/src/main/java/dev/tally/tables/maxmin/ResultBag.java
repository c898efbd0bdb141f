package dev.tally.tables.maxmin;

import dev.tally.input.Totals;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.keyed.Payload;
import dev.tally.internal.tables.schema.ResultSchema;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The finished rows of one shard of keys, packed and in no order. It is never changed. Read it with
 * {@code UnpackResults}; its own members are for the library.
 */
public final class ResultBag implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int shard;
  private final ResultSchema schema;
  private transient Payload rows;
  private final Totals totals;

  public ResultBag(int shard, ResultSchema schema, byte[] rows, Totals totals) {
    this.shard = shard;
    this.schema = schema;
    this.rows = Payload.of(rows);
    this.totals = totals;
  }

  public int shard() {
    return shard;
  }

  /** Returns the columns, which are the same in all shards. */
  public ResultSchema schema() {
    return schema;
  }

  /** Returns this shard's part of the job's totals. */
  public Totals totals() {
    return totals;
  }

  /** Returns the rows. Each is a sort key and then a cell for each column, all as sized UTF-8. */
  public ByteReader packedRows() {
    return new ByteReader(rows.parts().get(0).bytes());
  }

  /** Visits each key's cells, and the cells of its whole row, as text. */
  public void forEach(BiConsumer<List<String>, List<String>> visitor) {
    for (ByteReader in = packedRows(); in.hasMore(); ) {
      String key = in.sizedText();
      List<String> cells = new ArrayList<>();
      schema.columns().forEach(column -> cells.add(in.sizedText()));
      visitor.accept(List.of(key.split("\0", -1)), cells);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ResultBag that
        && shard == that.shard
        && schema.equals(that.schema)
        && totals.equals(that.totals)
        && rows.equals(that.rows);
  }

  @Override
  public int hashCode() {
    return rows.hashCode();
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    rows.writeTo(out);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    rows = Payload.readFrom(in);
  }
}
