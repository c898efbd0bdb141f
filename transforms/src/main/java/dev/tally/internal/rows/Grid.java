package dev.tally.internal.rows;

import dev.tally.internal.bytes.Swar;
import java.util.Arrays;

/**
 * Tells whether a window's {@link Marks} alone give its cells, as in most tables they do: each row
 * has its separators and then its line end, and no cell has quotes or spaces to lose.
 *
 * <p>Each mark must be the expected one, with no space after it, and before it a byte above a space
 * (or the CR of a CRLF). That also rules out an empty first cell, and so every blank row. The three
 * bytes are compared with a pattern in a loop that the JIT compiles to vector instructions.
 */
final class Grid {
  private static final int STEP_MARKS = 512;

  // A mark's surroundings, XOR its pattern, must leave nothing of the mark. What is left of the
  // byte before and of the byte after, plus the slack, must carry over.
  private static final int MARK = 0xFF << 8;
  private static final int NEIGHBOURS = 0xFF | 0xFF << 16;
  private static final int CARRIES = 1 << 8 | 1 << 24;
  private static final int NO_SPACE_AFTER = ' ' << 16;
  private static final int SLACK_AFTER = 0xFF << 16;
  private static final int SLACK_BEFORE = 0xFF - ' ';

  final byte separator;
  final int width;

  private final boolean crLf;
  private final int[] patterns;
  private final int[] slack;
  private final int[] found;
  private final int[] noFlaws;

  Grid(byte separator, int width, boolean crLf) {
    this.separator = separator;
    this.width = width;
    this.crLf = crLf;
    patterns = new int[Math.max(1, STEP_MARKS / rowMarks()) * rowMarks()];
    slack = new int[patterns.length];
    found = new int[patterns.length];
    noFlaws = new int[patterns.length];
    for (int at = 0; at < patterns.length; at++) {
      int column = at % rowMarks();
      int mark = column < width - 1 ? separator : crLf && column < width ? '\r' : '\n';
      boolean afterReturn = column == width;
      patterns[at] = (afterReturn ? '\r' ^ 0xFF : 0) | mark << 8 | NO_SPACE_AFTER;
      slack[at] = (afterReturn ? 1 : SLACK_BEFORE) | SLACK_AFTER;
    }
  }

  int rowMarks() {
    return crLf ? width + 1 : width;
  }

  /**
   * Whether so many rows fit. They follow {@code marks[0]}, the place just before them, which holds
   * a line end or zero.
   */
  boolean fits(byte[] bytes, int[] marks, int rows) {
    boolean fits = bytes[marks[0] + 1] != ' ';
    for (int done = 0; fits && done < rows * rowMarks(); done += found.length) {
      int count = Math.min(found.length, rows * rowMarks() - done);
      lookAround(bytes, marks, 1 + done, found, count);
      findFlaws(found, patterns, slack, count);
      fits = Arrays.equals(found, 0, count, noFlaws, 0, count);
    }
    return fits;
  }

  private static void lookAround(byte[] bytes, int[] marks, int first, int[] found, int count) {
    for (int at = 0; at < count; at++) {
      found[at] = Swar.loadInt(bytes, marks[first + at] - 1);
    }
  }

  private static void findFlaws(int[] found, int[] patterns, int[] slack, int count) {
    for (int at = 0; at < count; at++) {
      int left = found[at] ^ patterns[at];
      found[at] = (left & MARK) | ((((left & NEIGHBOURS) + slack[at]) & CARRIES) ^ CARRIES);
    }
  }
}
