package dev.tally.internal.keyed;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keys of one group with their states, as an aggregator packed them. It is never changed. */
@SuppressWarnings("ArrayRecordComponent") // A copy would cost what packing saves.
public record Packed(Group group, byte[] bytes) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Packed that
        && group.equals(that.group)
        && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int hashCode() {
    return 31 * group.hashCode() + Arrays.hashCode(bytes);
  }
}
