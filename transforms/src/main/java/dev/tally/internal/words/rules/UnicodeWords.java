package dev.tally.internal.words.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.Swar;
import dev.tally.internal.text.NormalForm;
import dev.tally.words.rules.TokenRule;
import org.jspecify.annotations.Nullable;

/** The {@link TokenRule#UNICODE} rule: takes chunks and passes on their words. */
public final class UnicodeWords implements WordSink {
  private static final String SOFT_HYPHEN = "\u00AD";
  private static final int NON_JOINER = 0x200C;
  private static final int JOINER = 0x200D;

  private final WordSink words;
  private @Nullable UnspacedScripts unspaced;

  UnicodeWords(WordSink words) {
    this.words = words;
  }

  @Override
  public void word(byte[] chunk, int from, int to) {
    if (Swar.isAscii(chunk, from, to)) {
      split(chunk, from, to);
      return;
    }
    String text = new String(chunk, from, to - from, UTF_8).replace(SOFT_HYPHEN, "");
    String composed = CommonCharacters.containsAll(text) ? text : NormalForm.of(text);
    byte[] normal = composed.replace('’', '\'').getBytes(UTF_8);
    split(normal, 0, normal.length);
  }

  private void split(byte[] chunk, int from, int to) {
    int at = from;
    while (at < to) {
      at =
          CodePoints.isLetterOrNumber(CodePoints.at(chunk, at))
              ? takeWord(chunk, at, to)
              : at + CodePoints.width(chunk, at);
    }
  }

  /** Passes on the word that starts here, and returns its end. */
  private int takeWord(byte[] chunk, int start, int to) {
    boolean needsDictionary = false;
    int previous = 0;
    int at = start;
    while (at < to) {
      int current = CodePoints.at(chunk, at);
      int next = at + CodePoints.width(chunk, at);
      if (!CodePoints.isLetterOrNumber(current)
          && !CodePoints.isMark(current)
          && !(next < to && joins(previous, current, CodePoints.at(chunk, next)))) {
        break;
      }
      needsDictionary = needsDictionary || CodePoints.isUnspaced(current);
      previous = current;
      at = next;
    }
    if (needsDictionary) {
      if (unspaced == null) {
        unspaced = new UnspacedScripts();
      }
      unspaced.split(new String(chunk, start, at - start, UTF_8), words);
    } else {
      words.word(chunk, start, at);
    }
    return at;
  }

  private static boolean joins(int before, int mark, int after) {
    return switch (mark) {
      case '\'', NON_JOINER, JOINER -> CodePoints.isLetter(after);
      case '.', ',' -> CodePoints.isDigit(before) && CodePoints.isDigit(after);
      default -> false;
    };
  }
}
