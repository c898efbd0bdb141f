package dev.tally.internal.tables.records;

import java.util.AbstractList;
import java.util.List;

/**
 * Cells in one string. Each thread keeps a sample, and a string for each cell is five times this.
 */
final class JoinedCells extends AbstractList<String> {
  private final String text;
  private final int[] edges;

  JoinedCells(List<String> cells) {
    text = String.join("", cells);
    edges = new int[cells.size() + 1];
    for (int cell = 0; cell < cells.size(); cell++) {
      edges[cell + 1] = edges[cell] + cells.get(cell).length();
    }
  }

  @Override
  public String get(int cell) {
    return text.substring(edges[cell], edges[cell + 1]);
  }

  @Override
  public int size() {
    return edges.length - 1;
  }
}
