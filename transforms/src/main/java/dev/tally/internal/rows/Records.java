package dev.tally.internal.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.IntToLongFunction;
import java.util.function.LongPredicate;

/**
 * A batch of rows of one width, with their cells trimmed and unquoted. It is valid only during the
 * call that receives it. The array has 32 bytes or more on either side of each cell.
 */
public final class Records {
  final int width;
  final int[] bounds;
  final int[] rowStarts;
  byte[] bytes;
  int size;

  // A cell lies between two neighbouring edges: its bounds, or in a grid the marks around it.
  private int[] edges;
  private int rowEdges;
  private int cellEdges;

  private final IntToLongFunction offsetOfPosition;
  private int[] columnBounds = {};
  private long[] offsets = {};
  private boolean hasOffsets;

  Records(int width, int[] bounds, int[] rowStarts, IntToLongFunction offsetOfPosition) {
    this.width = width;
    this.bounds = bounds;
    this.rowStarts = rowStarts;
    this.bytes = new byte[0];
    this.offsetOfPosition = offsetOfPosition;
    this.edges = bounds;
    clear();
  }

  public int size() {
    return size;
  }

  /** Returns the array in which each cell runs from its {@link #start} to its {@link #end}. */
  public byte[] bytes() {
    return bytes;
  }

  public int start(int row, int column) {
    return edges[row * rowEdges + column * cellEdges] + markWidth();
  }

  public int end(int row, int column) {
    return edges[row * rowEdges + column * cellEdges + 1];
  }

  /**
   * Returns the starts and ends of a column's cells, in turn. They are valid until the next call.
   */
  public int[] boundsOf(int column) {
    columnBounds = columnBounds.length < 2 * size ? new int[4 * size] : columnBounds;
    cells(column).listBounds(columnBounds);
    return columnBounds;
  }

  public Cells cells(int column) {
    return new Cells(bytes, edges, column * cellEdges, rowEdges, markWidth(), size);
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
        offsets[each] = offsetOfPosition.applyAsLong(isGrid() ? start(each, 0) : rowStarts[each]);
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
        for (int column = 0; column < width; column++) {
          bounds[2 * (kept * width + column)] = start(row, column);
          bounds[2 * (kept * width + column) + 1] = end(row, column);
        }
        kept++;
      }
    }
    show(bounds, 2 * width, 2, kept);
  }

  void showGrid(int[] marks, int rowMarks, int rows) {
    show(marks, rowMarks, 1, rows);
  }

  void clear() {
    show(bounds, 2 * width, 2, 0);
    hasOffsets = false;
  }

  private void show(int[] newEdges, int perRow, int perCell, int rows) {
    edges = newEdges;
    rowEdges = perRow;
    cellEdges = perCell;
    size = rows;
  }

  private boolean isGrid() {
    return cellEdges == 1;
  }

  private int markWidth() {
    return isGrid() ? 1 : 0;
  }
}
