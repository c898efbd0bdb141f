package dev.tally.internal.text;

import dev.tally.input.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks text in its reader's own buffer. A read stops short of an invalid byte, so that a reader
 * who stops there too, at its limit, never meets it. Byte order marks that start a line are
 * dropped.
 */
public final class CheckedText extends TextStream {
  /** Decides what becomes of an invalid byte. */
  @FunctionalInterface
  public interface Faults {
    /** Returns true to delete the byte and go on, or false to end the text here. */
    boolean passOver(long offset, int value) throws IOException;
  }

  private static final byte[] NOTHING = {};
  private static final int LONGEST_CHARACTER = 4;

  private final InputStream in;
  private final String name;
  private final long start;
  private final Faults faults;
  private @Nullable Gaps gaps;
  private long given;
  private long deleted;
  private boolean ended;
  private boolean atLineStart = true;

  // What was read beyond an invalid byte or half a character; it is valid up to heldValid.
  private byte[] held = NOTHING;
  private int heldFrom;
  private int heldValid;
  private int heldTo;

  /** Checks the bytes from offset {@code start} on of the document that messages call a name. */
  public CheckedText(InputStream in, String name, long start, Faults faults) {
    this.in = in;
    this.name = name;
    this.start = start;
    this.faults = faults;
  }

  @Override
  public long offsetOf(long index) {
    return start + index + (gaps == null ? 0 : gaps.deletedBefore(index));
  }

  @Override
  protected int readSome(byte[] into, int from, int length) throws IOException {
    int count = 0;
    while (count == 0) {
      if (heldFrom < heldTo) {
        count = readHeld(into, from, length);
      } else if (ended) {
        return -1;
      } else {
        count = readFresh(into, from, length);
      }
    }
    if (count > 0) {
      atLineStart = into[from + count - 1] == '\n' || into[from + count - 1] == '\r';
    }
    given += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private int readFresh(byte[] into, int from, int length) {
    int to = from + readSource(into, from, length);
    int valid = Utf8.validEnd(into, from, to);
    if (valid < to) {
      heldFrom = 0;
      heldValid = 0;
      heldTo = to - valid;
      if (held.length < heldTo + LONGEST_CHARACTER) {
        held = new byte[heldTo + LONGEST_CHARACTER];
      }
      System.arraycopy(into, valid, held, 0, heldTo);
    }
    return valid - from;
  }

  private int readHeld(byte[] into, int from, int length) throws IOException {
    if (heldValid <= heldFrom) {
      heldValid = Utf8.validEnd(held, heldFrom, heldTo);
    }
    int count = Math.min(length, heldValid - heldFrom);
    if (count > 0) {
      System.arraycopy(held, heldFrom, into, from, count);
      heldFrom += count;
    } else if (Utf8.marksEnd(held, heldFrom, heldTo) > heldFrom) {
      takeMarks();
    } else if (!ended && Utf8.isUnfinished(held, heldFrom, heldTo)) {
      heldTo -= heldFrom;
      System.arraycopy(held, heldFrom, held, 0, heldTo);
      heldFrom = 0;
      heldValid = 0;
      heldTo += readSource(held, heldTo, 1);
    } else {
      deleteByte();
    }
    return count;
  }

  private void takeMarks() {
    heldValid = Utf8.marksEnd(held, heldFrom, heldTo);
    if (atLineStart) {
      noteDeleted(heldValid - heldFrom);
      heldFrom = heldValid;
    }
  }

  private void deleteByte() throws IOException {
    if (!faults.passOver(start + given + deleted, held[heldFrom++] & 0xFF)) {
      heldFrom = heldTo;
      ended = true;
    }
    atLineStart = false;
    noteDeleted(1);
  }

  private void noteDeleted(int count) {
    if (gaps == null) {
      gaps = new Gaps();
    }
    deleted += count;
    gaps.add(given, deleted);
  }

  private int readSource(byte[] into, int from, int length) {
    try {
      int count = in.read(into, from, length);
      ended = count < 0;
      return Math.max(0, count);
    } catch (IOException e) {
      throw BadInputException.unreadable(name, e);
    }
  }
}
