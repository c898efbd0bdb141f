package dev.tally.internal.words.scan;

import dev.tally.internal.bytes.Flags;
import dev.tally.internal.errors.Setting;
import dev.tally.internal.pieces.Cut;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Finds the runs between ASCII white space, 64 bytes a step. This is the hot loop of a count. */
final class SpaceScanner implements ChunkScanner {
  static final int LONGEST_CHUNK = 16 << 20;

  /** Small enough that a block and its bounds stay in the cache until they are counted. */
  private static final int BLOCK = 1 << 15;

  private static final int STEP = 64;

  private byte[] buffer = new byte[2 * BLOCK + STEP];
  private byte[] flags = new byte[buffer.length];
  private final int[] bounds = new int[BLOCK + 2 * STEP];
  private int lineEnds;
  private boolean afterCarriageReturn;

  @Override
  public Cut cut() {
    return Cut.SPACE;
  }

  @Override
  public void scan(InputStream text, ChunkSink sink) throws IOException {
    long passed = 0;
    int held = 0; // The buffer starts with this much of a chunk whose end is still to come.
    while (!sink.hasEnough()) {
      if (held + BLOCK + STEP > buffer.length) {
        buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        flags = new byte[buffer.length];
      }
      int read = text.read(buffer, held, BLOCK);
      int end = held + Math.max(read, 0);
      int count = findBounds(held, end);
      if (count > 0 && bounds[1] - bounds[0] > LONGEST_CHUNK) {
        throw new UnreadableTextException(
            passed + LONGEST_CHUNK,
            "more than 16 MB without white space",
            "If this is text, say what a word is with a pattern such as "
                + Setting.TOKEN_PATTERN.setTo("\\w{1,100}")
                + ".");
      }
      int done = end;
      if (read >= 0 && count > 0 && bounds[count - 1] == end) {
        count -= 2;
        done = bounds[count];
      }
      deliver(count, done, sink);
      if (read < 0) {
        return;
      }
      held = end - done;
      if (done > 0) {
        System.arraycopy(buffer, done, buffer, 0, held);
      }
      passed += done;
    }
  }

  /** Fills the bounds for the buffer up to {@code end}, and returns their number. */
  private int findBounds(int held, int end) {
    flagSpaces(buffer, flags, held, end);
    Arrays.fill(flags, end, end + STEP, (byte) 0x80);
    bounds[0] = 0;
    int count = held > 0 ? 1 : 0;
    long spaceBefore = 1L - count;
    for (int at = held; at <= end; at += STEP) {
      long spaces = Flags.bits(flags, at);
      count = Flags.list(spaces ^ (spaces << 1 | spaceBefore), at, bounds, count);
      spaceBefore = spaces >>> 63;
    }
    return count;
  }

  private static void flagSpaces(byte[] bytes, byte[] flags, int from, int to) {
    for (int at = from; at < to; at++) {
      int value = bytes[at];
      int matches = ((value ^ ' ') - 1) | ((value - ('\r' + 1)) & (('\t' - 1) - value));
      flags[at] = (byte) (matches & (value ^ -1) & 0x80);
    }
  }

  private void deliver(int count, int end, ChunkSink sink) {
    int first = 0;
    if (sink.wantsBlankLines()) {
      for (int index = 0; index <= count; index += 2) {
        int gapStart = index == 0 ? 0 : bounds[index - 1];
        int gapEnd = index == count ? end : bounds[index];
        // One byte between two chunks is the usual gap, and cannot be a blank line.
        boolean inner = index > 0 && index < count;
        if (!(inner && gapEnd - gapStart == 1) && holdsBlankLine(gapStart, gapEnd)) {
          sink.chunks(buffer, bounds, first, index);
          sink.blankLine();
          first = index;
        }
        if (index < count) {
          lineEnds = 0;
          afterCarriageReturn = false;
        }
      }
    }
    sink.chunks(buffer, bounds, first, count);
  }

  private boolean holdsBlankLine(int from, int to) {
    for (int at = from; at < to; at++) {
      if (buffer[at] == '\r' || (buffer[at] == '\n' && !afterCarriageReturn)) {
        lineEnds = Math.min(2, lineEnds + 1);
      }
      afterCarriageReturn = buffer[at] == '\r';
    }
    return lineEnds == 2;
  }
}
