package dev.tally.internal.rows;

/**
 * The cells of one column, where they lie in a table's text. Each is between two neighbours in
 * {@code edges}: the first cell from {@code edges[first]}, and each next one {@code stride}
 * further.
 *
 * @param gap how far behind its first edge a cell starts
 */
@SuppressWarnings("ArrayRecordComponent") // A view, which is never compared.
public record Cells(byte[] bytes, int[] edges, int first, int stride, int gap, int count) {
  /** Puts the cells' starts and ends, in turn, into {@code bounds}. */
  public void listBounds(int[] bounds) {
    for (int cell = 0, at = first; cell < count; cell++, at += stride) {
      bounds[2 * cell] = edges[at] + gap;
      bounds[2 * cell + 1] = edges[at + 1];
    }
  }

  public int end(int cell) {
    return edges[first + cell * stride + 1];
  }
}
