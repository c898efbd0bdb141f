package dev.tally.internal.words.scan;

import java.util.Arrays;

/** A growing list of word ids. */
final class Ids {
  int[] array = new int[16];
  int size;

  void add(int id) {
    if (size == array.length) {
      array = Arrays.copyOf(array, 2 * size);
    }
    array[size++] = id;
  }
}
