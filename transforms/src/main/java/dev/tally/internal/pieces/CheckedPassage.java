package dev.tally.internal.pieces;

import dev.tally.input.BadInputException;
import dev.tally.input.Document;
import dev.tally.input.Problem;
import dev.tally.internal.errors.Setting;
import dev.tally.internal.text.CheckedText;
import dev.tally.internal.text.Encoding;
import dev.tally.internal.text.GutenbergBody;
import dev.tally.internal.text.LineEnds;
import dev.tally.internal.text.TextStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.function.IOConsumer;

/**
 * What all passages share: checking the text and naming places. Lines are not counted while all is
 * well; a place is found by reading the document again.
 */
abstract class CheckedPassage implements Passage {
  private static final int BUFFER_SIZE = 64 << 10;
  private static final String WAY_OUT =
      "Name the file's encoding, as in "
          + Setting.ENCODING.setTo("windows-1252")
          + " or "
          + Setting.ENCODING.setTo("UTF-16LE")
          + ","
          + " or pass over such bytes with "
          + Setting.SKIP_BAD_INPUT
          + ".";

  private static final String WAY_OUT_UNDER_MARK =
      "The file's byte order mark sets its encoding. Mend it, or pass over such bytes with "
          + Setting.SKIP_BAD_INPUT
          + ".";

  final Reading reading;
  final Encoding encoding;
  private long skippedBytes;
  private long lastFault;

  CheckedPassage(Reading reading, Encoding encoding) {
    this.reading = reading;
    this.encoding = encoding;
  }

  /** Returns the document under the name that messages give it. */
  abstract Document place();

  /** Hands over the whole document once more, as unchecked UTF-8. */
  abstract void readAgain(IOConsumer<InputStream> action) throws IOException;

  abstract InputStream open(Cut cut, boolean leavesBlanks) throws IOException;

  @Override
  public final InputStream open(Cut cut) throws IOException {
    return open(cut, false);
  }

  @Override
  public final InputStream openWithBlanks(Cut cut) throws IOException {
    return open(cut, true);
  }

  final long skippedBytes() {
    return skippedBytes;
  }

  /** Checks the bytes from an offset on. Those passed over count only in the passage's own text. */
  final TextStream check(InputStream bytes, long offset, boolean ownText) {
    return new CheckedText(bytes, place().name(), offset, (at, value) -> fault(at, ownText));
  }

  @Override
  public final long lineAt(long offset) throws IOException {
    long[] line = {1};
    readAgain(text -> {
      LineEnds ends = new LineEnds();
      byte[] buffer = new byte[BUFFER_SIZE];
      long left = offset;
      for (int count = 0; left > 0 && count >= 0; left -= count) {
        count = text.read(buffer, 0, (int) Math.min(left, buffer.length));
        ends.normalize(buffer, 0, Math.max(0, count));
      }
      // Lines may be left out just before the offset.
      text.read(buffer, 0, 1);
      line[0] = line(ends, text);
    });
    return line[0];
  }

  /**
   * Returns the document's first lines with invalid bytes, as far as this passage met any. They are
   * the same however the document is split.
   */
  final List<Problem> firstFaults(int wanted) throws IOException {
    List<Problem> found = new ArrayList<>();
    if (wanted > 0) {
      readAgain(text -> findFaults(text, wanted, found));
    }
    return found;
  }

  private void findFaults(InputStream text, int wanted, List<Problem> found) throws IOException {
    LineEnds ends = new LineEnds();
    CheckedText.Faults note =
        (offset, value) -> {
          long line = line(ends, text);
          if (found.isEmpty() || found.get(found.size() - 1).line() < line) {
            found.add(new Problem(place(), line, describe(value)));
          }
          return found.size() < wanted && offset < lastFault;
        };
    InputStream checked = new CheckedText(text, place().name(), 0, note);
    byte[] buffer = new byte[BUFFER_SIZE];
    for (int count; (count = checked.read(buffer)) >= 0; ) {
      ends.normalize(buffer, 0, count);
    }
  }

  private static long line(LineEnds ends, InputStream text) {
    return 1 + ends.count() + (text instanceof GutenbergBody body ? body.droppedLines() : 0);
  }

  private boolean fault(long offset, boolean ownText) throws IOException {
    if (!reading.settings().skipsBadInput) {
      lastFault = offset;
      throw firstFaults(1).stream()
          .findFirst()
          .map(first -> first.toException(encoding.markLength() > 0 ? WAY_OUT_UNDER_MARK : WAY_OUT))
          .orElseGet(() -> new BadInputException(place().name() + ": changed while it was read"));
    }
    if (ownText) {
      lastFault = offset;
      skippedBytes++;
    }
    return true;
  }

  private String describe(int value) {
    if (!encoding.isUtf8()) {
      return "not text in " + encoding.charset() + " (invalid bytes or a NUL character)";
    }
    return value == 0
        ? "a NUL character, so this is not text, or is UTF-16 without a byte order mark"
        : String.format(Locale.ROOT, "not text in UTF-8 (invalid byte 0x%02X)", value);
  }
}
