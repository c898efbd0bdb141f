package dev.tally.internal.tables.records;

import java.util.List;

/**
 * How one document is laid out.
 *
 * @param header the header's cells; empty if there is none
 * @param leadingRows how many rows, blank ones aside, come before the data
 * @param dataStart the offset of the first row of data
 * @param sample the first rows of data that have the right width
 */
record Layout(
    byte separator,
    int width,
    List<String> header,
    int leadingRows,
    long dataStart,
    List<SampleRow> sample) {

  int titleRows() {
    return leadingRows - (hasHeader() ? 1 : 0);
  }

  boolean hasHeader() {
    return !header.isEmpty();
  }
}
