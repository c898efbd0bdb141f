package dev.tally.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.ByteWriter;
import java.util.Arrays;
import java.util.BitSet;

/** One row of UTF-8 cells. It is filled again for each row, so a receiver copies what it keeps. */
public final class Row {
  private final ByteWriter cells = new ByteWriter();
  private final BitSet nulls = new BitSet(0);
  private byte[] bytes = cells.array();
  private int[] bounds = new int[16];
  private int size;

  public static Row of(String... cells) {
    Row row = new Row();
    for (String cell : cells) {
      row.add(cell);
    }
    return row;
  }

  public Row clear() {
    cells.clear();
    nulls.clear();
    size = 0;
    return this;
  }

  public Row add(byte[] source, int from, int to) {
    cells.put(source, from, to);
    return endCell(to - from);
  }

  public Row add(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    return add(encoded, 0, encoded.length);
  }

  /** Adds an empty cell that formats with a null tell apart from empty text. */
  public Row addNull() {
    nulls.set(size);
    return endCell(0);
  }

  /**
   * Starts a row whose cells stay in another array. Until it is cleared, add none but by showing.
   */
  public void showCellsOf(byte[] array) {
    clear();
    setBytes(array);
  }

  /** Takes a part of that array as the next cell. */
  public void show(int from, int to) {
    if (2 * size == bounds.length) {
      bounds = Arrays.copyOf(bounds, 4 * size);
    }
    bounds[2 * size] = from;
    bounds[2 * size++ + 1] = to;
  }

  public int size() {
    return size;
  }

  /** Returns the array in which each cell runs from its {@link #start} to its {@link #end}. */
  public byte[] bytes() {
    return bytes;
  }

  public int start(int cell) {
    return bounds[2 * cell];
  }

  public int end(int cell) {
    return bounds[2 * cell + 1];
  }

  public boolean isEmpty(int cell) {
    return start(cell) == end(cell);
  }

  public boolean isNull(int cell) {
    return nulls.get(cell);
  }

  /** Tells a number cell's number from its blank, Infinity or NaN. */
  public boolean endsInDigit(int cell) {
    return !isEmpty(cell) && Character.isDigit(bytes[end(cell) - 1]);
  }

  public String text(int cell) {
    return new String(bytes, start(cell), end(cell) - start(cell), UTF_8);
  }

  private Row endCell(int length) {
    setBytes(cells.array());
    show(cells.size() - length, cells.size());
    return this;
  }

  /** Storing a reference costs the collector's bookkeeping, and this one seldom changes. */
  @SuppressWarnings("ReferenceEquality")
  private void setBytes(byte[] array) {
    if (bytes != array) {
      bytes = array;
    }
  }
}
