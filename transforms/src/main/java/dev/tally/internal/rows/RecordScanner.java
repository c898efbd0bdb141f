package dev.tally.internal.rows;

import dev.tally.internal.rows.RowReader.Flaw;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongUnaryOperator;

/**
 * Turns a stream into batches of rows, without allocating for any row.
 *
 * <p>It lists a window's {@link Marks}. Unless they form a {@link Grid}, it walks them, and a row
 * that is anything but regular goes to {@link RowReader}, which holds the whole grammar.
 */
public final class RecordScanner {
  private static final int BUFFER_BYTES = 1 << 17;

  /** Small enough for a window's marks and cells to stay in the processor's cache. */
  private static final int WINDOW_BYTES = 1 << 15;

  /** Receives rows and bad rows in input order. Each call returns whether to go on. */
  public interface Receiver {
    boolean rows(Records records) throws IOException;

    /**
     * Takes a row that is malformed or, with no flaw, of the wrong length.
     *
     * @param cells how many cells it has; with a flaw, how many come before the malformed one
     */
    boolean badRow(long offset, Flaw flaw, int cells) throws IOException;
  }

  /** Memory that the scanners of one thread use in turn. */
  public static final class Buffers {
    private final byte[] text = new byte[BUFFER_BYTES];
    private final byte[] flags = new byte[BUFFER_BYTES];
    private final int[] marks = new int[WINDOW_BYTES + Marks.SPARE];
    private final int[] rowStarts = new int[WINDOW_BYTES + 1];
    private int[] bounds = {};
    private final Grid[] grids = {new Grid((byte) ',', 1, false), new Grid((byte) ',', 1, true)};

    private Grid gridFor(byte separator, int width, boolean crLf) {
      int index = crLf ? 1 : 0;
      if (grids[index].separator != separator || grids[index].width != width) {
        grids[index] = new Grid(separator, width, crLf);
      }
      return grids[index];
    }

    /** A window has at most a cell for each byte, and a row that runs past its end. */
    private int[] boundsFor(int width) {
      int needed = 2 * (WINDOW_BYTES + width + 1);
      bounds = bounds.length < needed ? new int[needed] : bounds;
      return bounds;
    }
  }

  private final Buffers buffers;
  private final RowReader reader;
  private final Records batch;
  private final int[] marks;
  private final LongUnaryOperator offsetOfIndex;
  private byte[] flags;
  private int nextMark;

  /** Scans {@code in}; {@code offsetOfIndex} places a byte of the stream in its document. */
  public RecordScanner(
      InputStream in, LongUnaryOperator offsetOfIndex, byte separator, int width, Buffers buffers) {
    this.buffers = buffers;
    this.reader = new RowReader(in, separator, buffers.text);
    this.offsetOfIndex = offsetOfIndex;
    this.marks = buffers.marks;
    this.flags = buffers.flags;
    this.batch = new Records(width, buffers.boundsFor(width), buffers.rowStarts, this::offsetOf);
  }

  /** Passes over rows that are not blank, such as a title, and returns the offset of the first. */
  public long skipRows(int count) throws IOException {
    long first = 0;
    for (int skipped = 0; skipped < count && reader.next(); reader.skipEmptyLines()) {
      if (!reader.isBlank() && skipped++ == 0) {
        first = offsetOf(reader.rowStart);
      }
    }
    return first;
  }

  /** Hands out all rows that are not blank. Returns false if the receiver stopped it. */
  public boolean scan(Receiver receiver) throws IOException {
    do {
      for (int before = -1; reader.position > before && reader.position < reader.limit; ) {
        before = reader.position;
        if (!scanWindow(receiver) || !flush(receiver)) {
          return false;
        }
      }
    } while (reader.fill());
    return true;
  }

  private boolean scanWindow(Receiver receiver) throws IOException {
    int end = Math.min(reader.limit, reader.position + WINDOW_BYTES);
    flags = flags.length < reader.bytes.length ? new byte[reader.bytes.length] : flags;
    int count =
        Marks.find(
            reader.bytes, flags, reader.position, end, reader.separator, marks, reader.limit);
    batch.bytes = reader.bytes;
    if (takeGrid(count)) {
      return true;
    }
    nextMark = 1;
    takeRegularRows();
    while (reader.position < end && reader.parse()) {
      if (!takeParsedRow(receiver)) {
        return false;
      }
      if (reader.bytes[reader.position] == '\n') {
        reader.position++;
      }
      while (marks[nextMark] < reader.position) {
        nextMark++;
      }
      takeRegularRows();
    }
    return true;
  }

  /** Takes all whole rows of a window with so many marks, or none. */
  private boolean takeGrid(int count) {
    if (count < batch.width) {
      return false;
    }
    Grid grid =
        buffers.gridFor(reader.separator, batch.width, reader.bytes[marks[batch.width]] == '\r');
    int rows = count / grid.rowMarks();
    if (rows == 0 || !grid.fits(reader.bytes, marks, rows)) {
      return false;
    }
    batch.showGrid(marks, grid.rowMarks(), rows);
    reader.position = marks[rows * grid.rowMarks()] + 1;
    return true;
  }

  /** Takes rows up to the first that is irregular or runs past the marks. */
  private void takeRegularRows() {
    byte[] bytes = reader.bytes;
    int[] bounds = batch.bounds;
    byte separator = reader.separator;
    int stride = 2 * batch.width;
    int bound = batch.size * stride;
    int rowEnd = bound + stride;
    int mark = nextMark;
    int from = reader.position;
    int filled = 0;
    while (true) {
      int end = marks[mark++];
      int to = end;
      if (bytes[end] == '"' && end == from) {
        from++;
        do {
          to = marks[mark++];
        } while (bytes[to] == separator);
        end = marks[mark++];
        if (bytes[to] != '"' || end != to + 1) {
          return;
        }
      } else if (to > from && (bytes[from] == ' ' || bytes[to - 1] == ' ')) {
        from = trimStart(bytes, from, to);
        to = trimEnd(bytes, from, to);
      }
      bounds[bound++] = from;
      bounds[bound++] = to;
      filled |= to - from;
      from = end + 1;
      if (bytes[end] != separator) {
        if (!RowReader.isLineEnd(bytes[end]) || bound != rowEnd || filled == 0) {
          return;
        }
        if (bytes[from] == '\n' && marks[mark] == from) {
          mark++;
          from++;
        }
        batch.rowStarts[batch.size++] = reader.position;
        reader.position = from;
        nextMark = mark;
        rowEnd += stride;
        filled = 0;
      }
    }
  }

  private boolean takeParsedRow(Receiver receiver) throws IOException {
    if (reader.isBlank()) {
      reader.skipEmptyLines();
      return true;
    }
    if (reader.separator == '\t' && reader.cellCount() != batch.width) {
      reader.parseAgainUnquoted();
    }
    Flaw flaw = reader.flaw();
    if (flaw != Flaw.NONE || reader.cellCount() != batch.width) {
      int place = flaw == Flaw.NONE || flaw == Flaw.TOO_LONG ? reader.rowStart : reader.cellStart;
      return flush(receiver) && receiver.badRow(offsetOf(place), flaw, reader.cellCount());
    }
    reader.unescape();
    int stride = 2 * batch.width;
    System.arraycopy(reader.bounds, 0, batch.bounds, batch.size * stride, stride);
    batch.rowStarts[batch.size++] = reader.rowStart;
    return true;
  }

  private boolean flush(Receiver receiver) throws IOException {
    boolean goOn = batch.size == 0 || receiver.rows(batch);
    batch.clear();
    return goOn;
  }

  private long offsetOf(int position) {
    return offsetOfIndex.applyAsLong(reader.indexOf(position));
  }

  private static int trimStart(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] == ' ') {
      at++;
    }
    return at;
  }

  private static int trimEnd(byte[] bytes, int from, int to) {
    int at = to;
    while (at > from && bytes[at - 1] == ' ') {
      at--;
    }
    return at;
  }
}
