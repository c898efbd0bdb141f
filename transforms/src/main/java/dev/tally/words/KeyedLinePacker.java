package dev.tally.words;

import dev.tally.internal.keyed.Group;
import dev.tally.internal.words.scan.BagFiller;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.util.CoderUtils;
import org.apache.beam.sdk.values.KV;

/** Sorts lines by key for a while, because the filler counts for one group at a time. */
final class KeyedLinePacker<K> implements PackFn.Packer<KV<K, String>> {
  private static final int MOST_HELD = 1 << 20;

  /** What holding a line costs besides its characters and its key. */
  private static final int LINE_OVERHEAD = 32;

  private final Coder<K> keys;
  private final BagFiller filler;
  private final Map<Group, List<String>> lines = new HashMap<>();
  private long held;

  KeyedLinePacker(Coder<K> keys, BagFiller filler) {
    this.keys = keys;
    this.filler = filler;
  }

  @Override
  public void add(KV<K, String> line) throws IOException {
    byte[] key = CoderUtils.encodeToByteArray(keys, line.getKey());
    lines.computeIfAbsent(Group.labelled(key), group -> new ArrayList<>()).add(line.getValue());
    held += (long) key.length + line.getValue().length() + LINE_OVERHEAD;
    if (held > MOST_HELD) {
      flush();
    }
  }

  @Override
  public void flush() throws IOException {
    for (Map.Entry<Group, List<String>> ofKey : lines.entrySet()) {
      filler.add(ofKey.getKey(), ofKey.getValue());
    }
    filler.flush();
    lines.clear();
    held = 0;
  }
}
