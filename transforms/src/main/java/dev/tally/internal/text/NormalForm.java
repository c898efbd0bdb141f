package dev.tally.internal.text;

import com.ibm.icu.text.Normalizer2;
import java.util.Arrays;
import java.util.Objects;

/** NFC by ICU's tables, in time that is in proportion to the text. */
public final class NormalForm {
  /** ICU's time grows with the square of a run of marks, which is nothing up to this length. */
  private static final int SHORT_RUN = 128;

  private NormalForm() {}

  public static String of(String text) {

    Normalizer2 nfc = Normalizer2.getNFCInstance();
    return text.length() > SHORT_RUN && hasLongRun(text, nfc)
        ? compose(inCanonicalOrder(decompose(text, nfc), nfc), nfc)
        : nfc.normalize(text);
  }

  private static boolean hasLongRun(String text, Normalizer2 nfc) {
    int run = 0;
    for (int at = 0; at < text.length() && run <= SHORT_RUN; at = text.offsetByCodePoints(at, 1)) {
      run = nfc.hasBoundaryBefore(text.codePointAt(at)) ? 0 : run + 1;
    }
    return run > SHORT_RUN;
  }

  private static int[] decompose(String text, Normalizer2 nfc) {
    StringBuilder parts = new StringBuilder(text.length());
    text.codePoints()
        .forEach(c ->
            parts.append(
                Objects.requireNonNullElse(nfc.getDecomposition(c), Character.toString(c))));
    return parts.codePoints().toArray();
  }

  /** Sorts each run of marks by combining class, keeping the order within a class. */
  private static int[] inCanonicalOrder(int[] codePoints, Normalizer2 nfc) {
    for (int start = 0, end = 0; start < codePoints.length; start = ++end) {
      while (end < codePoints.length && nfc.getCombiningClass(codePoints[end]) != 0) {
        end++;
      }
      // From the top: 8 bits of class, 31 of place and 21 of code point.
      long[] marks = new long[end - start];
      for (int at = start; at < end; at++) {
        long rank = (long) nfc.getCombiningClass(codePoints[at]) << 31 | at;
        marks[at - start] = rank << 21 | codePoints[at];
      }
      Arrays.sort(marks);
      for (int at = start; at < end; at++) {
        codePoints[at] = (int) marks[at - start] & 0x1FFFFF;
      }
    }
    return codePoints;
  }

  private static String compose(int[] codePoints, Normalizer2 nfc) {
    int size = 0;
    int starter = -1;
    int lastClass = 0;
    for (int codePoint : codePoints) {
      int itsClass = nfc.getCombiningClass(codePoint);
      boolean reaches = starter >= 0 && (starter == size - 1 || lastClass < itsClass);
      int joined = reaches ? nfc.composePair(codePoints[starter], codePoint) : -1;
      if (joined >= 0) {
        codePoints[starter] = joined;
      } else {
        starter = itsClass == 0 ? size : starter;
        lastClass = itsClass;
        codePoints[size++] = codePoint;
      }
    }
    return new String(codePoints, 0, size);
  }
}
