package dev.tally.internal.keyed;

import dev.tally.input.Totals;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * The element of a shuffle: what some input has for one shard of keys.
 *
 * @param totals this parcel's part of the job's totals
 * @param notes what an aggregator must know besides the keys, even of a shard that has none
 */
public record Parcel(int shard, Totals totals, Payload notes, Payload keys) {
  /** Gives each shard its parcel. The first takes the totals, and the others only their receipt. */
  public static void deal(
      List<List<Packed>> keysByShard,
      IntFunction<Payload> notesOfShard,
      Totals totals,
      Consumer<Parcel> out) {
    Totals receipt = Receipts.in(totals);
    for (int shard = 0; shard < keysByShard.size(); shard++) {
      Payload keys = Payload.of(keysByShard.get(shard));
      out.accept(new Parcel(shard, shard == 0 ? totals : receipt, notesOfShard.apply(shard), keys));
    }
  }

  public void writeTo(OutputStream out) throws IOException {
    ByteWriter head = new ByteWriter().putVarLong(shard);
    totals.writeTo(head);
    Payload.writeHead(head, out);
    notes.writeTo(out);
    keys.writeTo(out);
  }

  public static Parcel readFrom(InputStream in) throws IOException {
    ByteReader head = Payload.readHead(new DataInputStream(in));
    return new Parcel(
        head.varInt(), Totals.readFrom(head), Payload.readFrom(in), Payload.readFrom(in));
  }
}
