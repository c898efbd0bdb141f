package dev.tally.internal.planning;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.input.BadInputException;
import dev.tally.input.TextPiece;
import dev.tally.internal.bytes.Lookahead;
import dev.tally.internal.bytes.Swar;
import dev.tally.internal.files.InputFile;
import dev.tally.internal.files.Spool;
import dev.tally.internal.pieces.Passage;
import dev.tally.internal.pieces.ReadSettings;
import dev.tally.internal.pieces.Reading;
import dev.tally.internal.pieces.Span;
import dev.tally.internal.rows.RowReader;
import dev.tally.internal.text.Encoding;
import dev.tally.internal.text.LineEnds;
import dev.tally.internal.unpack.FileKind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.IOUtils;

/**
 * Reads all of a pipe that a limit can need, so that an endless one ends. It unpacks, decodes and
 * parses with the job's own code, so the job finds in the copy what it would in a file.
 */
public final class PipeLimit implements Spool.Limit {
  /** More than the rows from which a table's layout is learnt, its title and header among them. */
  private static final int SPARE_ROWS = 200;

  /** More than a decompressor reads ahead of the job, for it takes a cut for damage. */
  private static final int SPARE_BYTES = 4 << 20;

  private static final int BUFFER_SIZE = 64 << 10;

  /** Counts a document's lines or rows, and stops at {@code wanted} or soon after. */
  @FunctionalInterface
  private interface Counter {
    long count(InputStream text, long wanted) throws IOException;
  }

  private final ReadSettings settings;
  private final long limit;

  public PipeLimit(ReadSettings settings) {
    this.settings = settings;
    this.limit = settings.selection.limit();
  }

  @Override
  public void readEnough(InputFile pipe) throws IOException {
    Lookahead head = head(pipe);
    boolean packed = FileKind.of(head) != FileKind.TEXT;
    try {
      if (settings.limitsRows) {
        String separators =
            settings.separator == null ? RowReader.USUAL_SEPARATORS : settings.separator.toString();
        for (byte separator : separators.getBytes(UTF_8)) {
          read(pipe, packed, (text, wanted) -> countRows(text, separator, wanted));
        }
      } else if (!packed && hasPlainLines(head)) {
        // Telling the kind of file would wait for 512 bytes, which a slow pipe may not give.
        readPlainLines(pipe.open().bytes());
      } else {
        read(pipe, packed, PipeLimit::countLines);
      }
    } catch (BadInputException forTheJobToMeet) {
      IOUtils.skip(pipe.open().bytes(), pipe.size() + (packed ? SPARE_BYTES : 0));
    }
  }

  /** Returns the first bytes, as far as the first line's end. No signature lies behind that. */
  private static Lookahead head(InputFile pipe) throws IOException {
    InputStream in = pipe.open().bytes();
    byte[] head = new byte[Lookahead.HEAD_SIZE];
    int size = 0;
    for (int count = 0;
        count >= 0 && size < head.length && Swar.lineEnd(head, 0, size) == size;
        size += Math.max(0, count)) {
      count = in.read(head, size, head.length - size);
    }
    return Lookahead.of(head, size);
  }

  /** Whether the lines that count can be told in the raw bytes. */
  private boolean hasPlainLines(Lookahead head) {
    Charset charset = Encoding.of(head, settings.charset(null)).charset();
    return new String(new byte[] {'\r', '\n'}, charset).equals("\r\n") && !settings.stripsGutenberg;
  }

  private void readPlainLines(InputStream in) throws IOException {
    byte[] buffer = new byte[BUFFER_SIZE];
    long lines = 0;
    byte previous = 0;
    for (int size; lines < limit && (size = in.read(buffer)) >= 0; ) {
      for (int at = 0; at < size; at++) {
        byte next = buffer[at];
        lines += next == '\r' || (next == '\n' && previous != '\r') ? 1 : 0;
        // A byte that may be passed over as invalid does not part a CR from its LF.
        previous = next > 0 ? next : previous;
      }
    }
  }

  private void read(InputFile pipe, boolean packed, Counter counter) throws IOException {
    new Reading(settings, new Countdown(counter, packed ? SPARE_BYTES : 0))
        .read(Span.whole(0, pipe));
  }

  private static long countLines(InputStream text, long wanted) throws IOException {
    LineEnds ends = new LineEnds();
    byte[] buffer = new byte[BUFFER_SIZE];
    for (int size; ends.count() < wanted && (size = text.read(buffer)) >= 0; ) {
      ends.normalize(buffer, 0, size);
    }
    return ends.count();
  }

  private static long countRows(InputStream text, byte separator, long wanted) throws IOException {
    RowReader reader = new RowReader(text, separator);
    long rows = -SPARE_ROWS;
    for (; rows < wanted && reader.next(); reader.skipEmptyLines()) {
      if (reader.flaw() == RowReader.Flaw.TOO_LONG) {
        return wanted;
      }
      rows += reader.isBlank() ? 0 : 1;
    }
    return rows;
  }

  /** Reads documents up to the limit, and then some spare bytes. */
  private final class Countdown implements TextPiece.Reader {
    private final Counter counter;
    // Even for a limit of 0, a table's columns are looked for.
    private long left = Math.max(1, limit);
    private long spareBytes;

    Countdown(Counter counter, long spareBytes) {
      this.counter = counter;
      this.spareBytes = spareBytes;
    }

    @Override
    public boolean read(Passage passage) throws IOException {
      try (InputStream text = passage.openRange(passage.start(), passage.end())) {
        if (left > 0) {
          left -= Math.max(0, counter.count(text, left));
        }
        if (left <= 0) {
          spareBytes -= IOUtils.skip(text, spareBytes);
        }
      }
      return left > 0 || spareBytes > 0;
    }
  }
}
