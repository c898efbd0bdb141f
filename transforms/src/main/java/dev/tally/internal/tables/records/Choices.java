package dev.tally.internal.tables.records;

import java.io.Serializable;
import java.util.List;

/**
 * What a job wants of a table, as far as that helps to read it.
 *
 * @param selectors the names and numbers by which the job chooses columns
 * @param keys those of them that choose key columns, whose cells are text even if they are digits
 * @param readsNumbers whether the job expects numbers, so that text above them is a header
 * @param guessesValues whether the job takes every column that is mostly numbers
 */
record Choices(
    List<String> selectors, List<String> keys, boolean readsNumbers, boolean guessesValues)
    implements Serializable {

  Choices {
    selectors = List.copyOf(selectors);
    keys = List.copyOf(keys);
  }
}
