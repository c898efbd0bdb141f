package dev.tally.tables.maxmin;

import dev.tally.input.Totals;
import dev.tally.internal.bytes.ByteReader;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The finished rows of one shard of keys, packed and in no order. It is never changed. */
public final class ResultBag implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int shard;
  private final Heading heading;
  private final byte[] rows;
  private final Totals totals;

  public ResultBag(int shard, Heading heading, byte[] rows, Totals totals) {
    this.shard = shard;
    this.heading = heading;
    this.rows = rows;
    this.totals = totals;
  }

  public int shard() {
    return shard;
  }

  /** Returns the columns, which are the same in all shards. */
  public Heading heading() {
    return heading;
  }

  /** Returns this shard's part of the job's totals. */
  public Totals totals() {
    return totals;
  }

  /** Returns the rows. Each is a sort key and then a cell for each field, all as sized UTF-8. */
  public ByteReader packedRows() {
    return new ByteReader(rows);
  }

  /** Visits each key's cells, and the cells of its whole row, as text. */
  public void forEach(BiConsumer<List<String>, List<String>> visitor) {
    for (ByteReader in = packedRows(); in.hasMore(); ) {
      String key = in.sizedText();
      List<String> cells = new ArrayList<>();
      heading.fields().forEach(field -> cells.add(in.sizedText()));
      visitor.accept(List.of(key.split("\0", -1)), cells);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ResultBag that
        && shard == that.shard
        && heading.equals(that.heading)
        && totals.equals(that.totals)
        && Arrays.equals(rows, that.rows);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(rows);
  }
}
