package dev.tally.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tally.internal.bytes.BulkInputStream;
import dev.tally.internal.bytes.Swar;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * A text less Project Gutenberg's header, closing line and licence. Several books may follow each
 * other, and a text with none of the markers passes unchanged.
 */
public final class GutenbergBody extends BulkInputStream {
  private static final int LONGEST_HEADER = 64 << 10;

  /** Enough for a marker whose title runs on over a few lines. */
  private static final int LONGEST_MARKER = 512;

  private static final String PROJECT = "(?i: of (the |this )?(copyrighted )?project gutenberg)";
  private static final Pattern WRAPPED_START =
      Pattern.compile("[^\r\n]*[^*\\s] *((\r\n?|\n)[^\r\n]+){1,3}?\\*\\*\\* *(?=[\r\n]|$)");

  private enum Marker {
    START("\\*{3} *(?i:start)" + PROJECT),
    /** It ends the header of books from before 2002, and the licence of some later ones. */
    SMALL_PRINT_END("\\*+ *END[* ]+THE SMALL PRINT"),
    END("[* ]*E(?i:nd)" + PROJECT),
    NONE("");

    private static final Marker[] ALL = values();

    @SuppressWarnings("ImmutableEnumChecker")
    private final Pattern pattern;

    Marker(String pattern) {
      this.pattern = Pattern.compile(pattern);
    }
  }

  private final InputStream in;
  private final LineEnds dropped = new LineEnds();
  private byte[] buffer = new byte[2 * LONGEST_MARKER];
  private int position;
  private int size;
  private boolean ended;
  private boolean begun;
  private boolean inBody;
  private boolean atLineStart = true;

  public GutenbergBody(InputStream in) {
    this.in = in;
  }

  /** Returns how many lines were left out before the bytes last read. */
  public long droppedLines() {
    return dropped.count();
  }

  @Override
  protected int readSome(byte[] into, int from, int length) throws IOException {
    if (!begun) {
      Marker first = nextMarker();
      inBody = first == Marker.NONE || first == Marker.END;
      begun = true;
    }
    while (fill(LONGEST_MARKER)) {
      Marker marker = atLineStart ? markerAt(position) : Marker.NONE;
      if (inBody && marker == Marker.NONE) {
        return copyLines(into, from, length);
      }
      drop(marker);
    }
    return -1;
  }

  private int copyLines(byte[] into, int from, int length) {
    int limit = position + Math.min(length, size - position);
    int end = position;
    do {
      end = Math.min(limit, Swar.lineEnd(buffer, end, limit) + 1);
    } while (end < limit && end + LONGEST_MARKER <= size && markerAt(end) == Marker.NONE);
    int count = end - position;
    System.arraycopy(buffer, position, into, from, count);
    atLineStart = buffer[end - 1] == '\n' || buffer[end - 1] == '\r';
    position = end;
    return count;
  }

  private void drop(Marker marker) throws IOException {
    if (marker == Marker.START) {
      var wrapped = WRAPPED_START.matcher(textAt(position));
      dropTo(position + (wrapped.lookingAt() ? wrapped.end() : 0));
    }
    dropLine();
    inBody =
        switch (marker) {
          case START -> true;
          case SMALL_PRINT_END -> nextMarker() != Marker.START;
          case END, NONE -> false;
        };
  }

  private void dropLine() throws IOException {
    do {
      dropTo(Swar.lineEnd(buffer, position, size));
    } while (position == size && fill(1));
    if (fill(2)) {
      boolean crLf =
          size - position > 1 && buffer[position] == '\r' && buffer[position + 1] == '\n';
      dropTo(position + (crLf ? 2 : 1));
    }
  }

  private void dropTo(int end) {
    dropped.normalize(buffer, position, end);
    position = end;
  }

  /** Returns the first marker that is near enough to end a header that starts here. */
  private Marker nextMarker() throws IOException {
    fill(LONGEST_HEADER + LONGEST_MARKER);
    int limit = Math.min(size, position + LONGEST_HEADER);
    for (int at = position; at < limit; at = Swar.lineEnd(buffer, at, limit) + 1) {
      Marker marker = markerAt(at);
      if (marker != Marker.NONE) {
        return marker;
      }
    }
    return Marker.NONE;
  }

  private Marker markerAt(int lineStart) {
    int limit = Math.min(size, lineStart + LONGEST_MARKER / 2) - 1;
    int at = Utf8.marksEnd(buffer, lineStart, limit);
    while (at < limit && buffer[at] == ' ') {
      at++;
    }
    if (buffer[at] != '*' && buffer[at] != 'E') {
      return Marker.NONE;
    }
    String text = textAt(at);
    return Arrays.stream(Marker.ALL)
        .filter(marker -> marker.pattern.matcher(text).lookingAt())
        .findFirst()
        .orElseThrow();
  }

  private String textAt(int at) {
    return new String(buffer, at, Math.min(LONGEST_MARKER, size - at), ISO_8859_1);
  }

  /** Buffers so many bytes unless the text ends first, and returns whether there are any. */
  private boolean fill(int wanted) throws IOException {
    while (size - position < wanted && !ended) {
      if (size == buffer.length) {
        size -= position;
        byte[] target = size > buffer.length / 2 ? new byte[2 * buffer.length] : buffer;
        System.arraycopy(buffer, position, target, 0, size);
        buffer = target;
        position = 0;
      }
      int count = in.read(buffer, size, buffer.length - size);
      ended = count < 0;
      size += Math.max(0, count);
    }
    return position < size;
  }
}
