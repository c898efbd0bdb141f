package dev.tally.tables.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.bytes.KeyIds;
import dev.tally.tables.numbers.PlainNumbers;
import java.util.function.IntToLongFunction;
import java.util.function.LongPredicate;

/**
 * A batch of rows of one width, with their cells trimmed and unquoted. It is valid only during the
 * call that receives it. At least eight bytes of the array follow each cell's start.
 */
public final class Records {
  final int width;
  final int[] bounds;
  final int[] rowStarts;
  byte[] bytes;
  int size;

  private final IntToLongFunction offsetOfPosition;
  private long[] offsets = {};
  private boolean hasOffsets;

  Records(int width, int[] bounds, int[] rowStarts, IntToLongFunction offsetOfPosition) {
    this.width = width;
    this.bounds = bounds;
    this.rowStarts = rowStarts;
    this.bytes = new byte[0];
    this.offsetOfPosition = offsetOfPosition;
  }

  public int size() {
    return size;
  }

  /** Returns the array in which each cell runs from its {@link #start} to its {@link #end}. */
  public byte[] bytes() {
    return bytes;
  }

  public int start(int row, int column) {
    return bounds[2 * (row * width + column)];
  }

  public int end(int row, int column) {
    return bounds[2 * (row * width + column) + 1];
  }

  /** Puts into {@code ids} the number that each row's cell of a column has in {@code keys}. */
  public void number(int column, KeyIds keys, int[] ids) {
    keys.find(bytes, bounds, 2 * column, 2 * width, size, ids);
  }

  /** Puts into {@code codes} what {@code numbers} reads in each row's cell of a column. */
  public void read(int column, PlainNumbers numbers, int mark, long[] codes) {
    numbers.read(bytes, bounds, 2 * column, 2 * width, size, mark, codes);
  }

  public String text(int row, int column) {
    return new String(bytes, start(row, column), end(row, column) - start(row, column), UTF_8);
  }

  /** Returns where a row starts in its document. */
  public long offset(int row) {
    if (!hasOffsets) {
      // All at once, because the stream maps positions only in ascending order.
      offsets = offsets.length < size ? new long[2 * size] : offsets;
      for (int each = 0; each < size; each++) {
        offsets[each] = offsetOfPosition.applyAsLong(rowStarts[each]);
      }
      hasOffsets = true;
    }
    return offsets[row];
  }

  /** Keeps the first rows only. */
  public void truncate(long rows) {
    size = (int) Math.min(size, rows);
  }

  /** Keeps the rows whose offset passes a test. */
  public void retain(LongPredicate keepsOffset) {
    int kept = 0;
    for (int row = 0; row < size; row++) {
      if (keepsOffset.test(offset(row))) {
        offsets[kept] = offsets[row];
        System.arraycopy(bounds, 2 * row * width, bounds, 2 * kept * width, 2 * width);
        kept++;
      }
    }
    size = kept;
  }

  void clear() {
    size = 0;
    hasOffsets = false;
  }
}
