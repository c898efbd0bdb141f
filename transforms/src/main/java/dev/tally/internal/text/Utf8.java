package dev.tally.internal.text;

import dev.tally.internal.bytes.Swar;

/**
 * Checks that bytes are UTF-8 without NUL. The check also stops at a byte order mark, so that
 * finding those costs no second pass.
 */
public final class Utf8 {
  public static final int MARK_LENGTH = 3;

  private static final int BLOCK = 32;

  // A state is a shift: bits [state, state + 6) of a byte's row hold the next state.
  private static final int STATE_MASK = 63;
  private static final int INVALID = 0;
  private static final int COMPLETE = 6;
  private static final int NEEDS_1 = 12;
  private static final int NEEDS_2 = 18;
  private static final int NEEDS_3 = 24;
  private static final int AFTER_E0 = 30;
  private static final int AFTER_ED = 36;
  private static final int AFTER_F0 = 42;
  private static final int AFTER_F4 = 48;
  private static final int AFTER_EF = 54;

  /** Only four bits are left for this state, which hold {@link #COMPLETE}. */
  private static final int AFTER_EF_BB = 60;

  private static final long[] ROWS = new long[256];

  static {
    allow(COMPLETE, 0x01, 0x7F, COMPLETE);
    allow(COMPLETE, 0xC2, 0xDF, NEEDS_1);
    allow(COMPLETE, 0xE0, 0xE0, AFTER_E0);
    allow(COMPLETE, 0xE1, 0xEC, NEEDS_2);
    allow(COMPLETE, 0xED, 0xED, AFTER_ED);
    allow(COMPLETE, 0xEE, 0xEE, NEEDS_2);
    allow(COMPLETE, 0xEF, 0xEF, AFTER_EF);
    allow(COMPLETE, 0xF0, 0xF0, AFTER_F0);
    allow(COMPLETE, 0xF1, 0xF3, NEEDS_3);
    allow(COMPLETE, 0xF4, 0xF4, AFTER_F4);
    allow(NEEDS_1, 0x80, 0xBF, COMPLETE);
    allow(NEEDS_2, 0x80, 0xBF, NEEDS_1);
    allow(NEEDS_3, 0x80, 0xBF, NEEDS_2);
    allow(AFTER_E0, 0xA0, 0xBF, NEEDS_1);
    allow(AFTER_ED, 0x80, 0x9F, NEEDS_1);
    allow(AFTER_F0, 0x90, 0xBF, NEEDS_2);
    allow(AFTER_F4, 0x80, 0x8F, NEEDS_2);
    allow(AFTER_EF, 0x80, 0xBA, NEEDS_1);
    allow(AFTER_EF, 0xBB, 0xBB, AFTER_EF_BB);
    allow(AFTER_EF, 0xBC, 0xBF, NEEDS_1);
    allow(AFTER_EF_BB, 0x80, 0xBE, COMPLETE);
  }

  private Utf8() {}

  /** Returns where the whole, valid characters at the start of {@code [from, to)} end. */
  public static int validEnd(byte[] bytes, int from, int to) {
    int at = asciiEnd(bytes, from, to);
    int state = COMPLETE;
    while (at <= to - BLOCK) {
      int next = advance(state, bytes, at, at + BLOCK);
      if (next == INVALID) {
        break;
      }
      state = next;
      at = state == COMPLETE ? asciiEnd(bytes, at + BLOCK, to) : at + BLOCK;
    }
    if (state != COMPLETE) {
      do {
        at--;
      } while ((bytes[at] & 0xC0) == 0x80);
    }
    return validEndByByte(bytes, at, to);
  }

  /** Whether {@code [from, to)} is valid so far, but stops inside a character. */
  public static boolean isUnfinished(byte[] bytes, int from, int to) {
    return to - from < 4 && advance(COMPLETE, bytes, from, to) > COMPLETE;
  }

  /** Returns where the byte order marks at the start of {@code [from, to)} end. */
  public static int marksEnd(byte[] bytes, int from, int to) {
    int at = from;
    while (to - at >= MARK_LENGTH
        && bytes[at] == (byte) 0xEF
        && bytes[at + 1] == (byte) 0xBB
        && bytes[at + 2] == (byte) 0xBF) {
      at += MARK_LENGTH;
    }
    return at;
  }

  /** Passes whole blocks of bytes from 1 to 127. */
  private static int asciiEnd(byte[] bytes, int from, int to) {
    int at = from;
    for (; at <= to - BLOCK; at += BLOCK) {
      long marks = mark(bytes, at) | mark(bytes, at + 8) | mark(bytes, at + 16);
      if (((marks | mark(bytes, at + 24)) & Swar.HIGH_BITS) != 0) {
        break;
      }
    }
    return at;
  }

  /** Leaves a high bit set if any of eight bytes has one, or is zero and so borrows. */
  private static long mark(byte[] bytes, int at) {
    long word = Swar.load(bytes, at);
    return word | (word - Swar.LOW_BITS);
  }

  private static int advance(int state, byte[] bytes, int from, int to) {
    long shifted = state;
    for (int at = from; at < to; at++) {
      shifted = ROWS[bytes[at] & 0xFF] >>> shifted;
    }
    return (int) shifted & STATE_MASK;
  }

  private static int validEndByByte(byte[] bytes, int from, int to) {
    int end = from;
    int state = COMPLETE;
    for (int at = from; at < to && state != INVALID; at++) {
      state = (int) (ROWS[bytes[at] & 0xFF] >>> state) & STATE_MASK;
      if (state == COMPLETE) {
        end = at + 1;
      }
    }
    return end;
  }

  private static void allow(int state, int firstByte, int lastByte, int next) {
    for (int value = firstByte; value <= lastByte; value++) {
      ROWS[value] |= (long) next << state;
    }
  }
}
