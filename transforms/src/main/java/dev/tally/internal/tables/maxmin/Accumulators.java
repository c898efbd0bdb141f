package dev.tally.internal.tables.maxmin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.bytes.KeyIds;
import dev.tally.internal.bytes.Swar;
import dev.tally.internal.keyed.Group;
import dev.tally.internal.keyed.Packed;
import dev.tally.internal.keyed.Sharding;
import dev.tally.internal.tables.numbers.CellKind;
import dev.tally.internal.tables.stats.Lane;
import dev.tally.internal.text.NormalForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The accumulators of all keys in all candidate columns, and their packed form.
 *
 * <p>Numbers like 1.234 and 1,234 have a lane each beside their strand's main one, because their
 * value is known only once the whole column has been seen. A key's cells are joined by NUL, which
 * no text holds and which sorts first.
 */
final class Accumulators {
  private static final int LANES_PER_STRAND = 3;

  private final KeyIds keys = new KeyIds();
  private final boolean withSums;
  private @Nullable Lane[] lanes = {};
  private ByteWriter[] writers = {};

  Accumulators(boolean withSums) {
    this.withSums = withSums;
  }

  KeyIds keys() {
    return keys;
  }

  /** Returns the lane for a strand's cells of this kind. */
  Lane lane(Strand strand, CellKind kind) {
    return lane(index(strand, kind));
  }

  /** Returns the lane for a strand's cells of this kind, if there are any. */
  @Nullable Lane existingLane(Strand strand, CellKind kind) {
    int index = index(strand, kind);
    return index < lanes.length ? lanes[index] : null;
  }

  List<Lane> lanes() {
    List<Lane> existing = new ArrayList<>();
    for (Lane lane : lanes) {
      if (lane != null) {
        existing.add(lane);
      }
    }
    return existing;
  }

  /** Forgets all keys, but keeps the memory for the next ones. */
  void clear() {
    lanes().forEach(lane -> lane.clear(keys.size()));
    keys.clear();
  }

  long bytesUsed() {
    long bytes = keys.bytesUsed();
    for (Lane lane : lanes) {
      bytes += lane == null ? 0 : lane.bytesUsed(keys.size());
    }
    return bytes;
  }

  /** Packs each shard: its keys, and then each lane's index and its state for those keys. */
  List<List<Packed>> pack(Sharding sharding) {
    int shards = sharding.parts();
    if (writers.length != shards) {
      writers = Stream.generate(ByteWriter::new).limit(shards).toArray(ByteWriter[]::new);
    }
    int[] shardOfId = new int[keys.size()];
    int[] keyCounts = new int[shards];
    keys.forEach((bytes, from, to, id) -> {
      shardOfId[(int) id] = putKey(bytes, from, to, sharding);
      keyCounts[shardOfId[(int) id]]++;
    });
    for (int index = 0; index < lanes.length; index++) {
      if (lanes[index] != null) {
        putLane(index, lanes[index], shardOfId);
      }
    }
    List<List<Packed>> packed = new ArrayList<>();
    for (int shard = 0; shard < shards; shard++) {
      ByteWriter out = writers[shard].putInt(keyCounts[shard]);
      packed.add(
          keyCounts[shard] == 0
              ? List.of()
              : List.of(new Packed(Group.WHOLE_INPUT, out.toByteArray())));
      out.clear();
    }
    return packed;
  }

  /** Merges in one shard of what {@link #pack} gave, whose last four bytes count its keys. */
  void merge(List<Packed> parts) {
    parts.forEach(part -> merge(part.bytes()));
  }

  private void merge(byte[] packed) {
    int end = packed.length - Integer.BYTES;
    ByteReader in = new ByteReader(packed, 0, end);
    int[] ids = new int[Swar.loadInt(packed, end)];
    int[] bounds = new int[2 * ids.length];
    for (int at = 0; at < bounds.length; at += 2) {
      bounds[at] = in.skipSized();
      bounds[at + 1] = in.position();
    }
    keys.find(packed, bounds, ids.length, ids);
    while (in.hasMore()) {
      lane(in.varInt()).merge(ids, in);
    }
  }

  private void putLane(int index, Lane lane, int[] shardOfId) {
    for (ByteWriter out : writers) {
      out.putVarLong(index);
    }
    for (int id = 0; id < shardOfId.length; id++) {
      lane.writeTo(id, writers[shardOfId[id]]);
    }
  }

  /** Writes a key in NFC, so that two spellings of an accent are one key. Returns its shard. */
  private int putKey(byte[] bytes, int from, int to, Sharding sharding) {
    if (Swar.isAscii(bytes, from, to)) {
      return putComposedKey(bytes, from, to, sharding);
    }
    String key = new String(bytes, from, to - from, UTF_8);
    byte[] composed = NormalForm.of(key).getBytes(UTF_8);
    return putComposedKey(composed, 0, composed.length, sharding);
  }

  private int putComposedKey(byte[] bytes, int from, int to, Sharding sharding) {
    int shard = sharding.partOf(bytes, from, to);
    writers[shard].putSized(bytes, from, to);
    return shard;
  }

  private Lane lane(int index) {
    if (index >= lanes.length) {
      lanes = Arrays.copyOf(lanes, 2 * index + 1);
    }
    Lane lane = lanes[index];
    if (lane == null) {
      lane = new Lane(withSums);
      lanes[index] = lane;
    }
    return lane;
  }

  private static int index(Strand strand, CellKind kind) {
    int unclear = kind == CellKind.UNCLEAR_POINT ? 1 : kind == CellKind.UNCLEAR_COMMA ? 2 : 0;
    return strand.index() * LANES_PER_STRAND + unclear;
  }
}
