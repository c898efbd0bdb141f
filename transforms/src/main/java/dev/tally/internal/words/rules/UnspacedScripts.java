package dev.tally.internal.words.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;

/** Splits scripts without spaces by ICU's dictionaries, which load only when this class does. */
final class UnspacedScripts {
  private final BreakIterator breaks = BreakIterator.getWordInstance(ULocale.ROOT);

  void split(String run, WordSink words) {
    breaks.setText(run);
    int start = breaks.first();
    for (int end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
      if (CodePoints.isLetterOrNumber(run.codePointAt(start))) {
        byte[] word = run.substring(start, end).getBytes(UTF_8);
        words.word(word, 0, word.length);
      }
    }
  }
}
