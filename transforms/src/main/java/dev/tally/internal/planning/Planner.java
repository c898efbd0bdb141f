package dev.tally.internal.planning;

import dev.tally.input.BadInputException;
import dev.tally.input.TextPiece;
import dev.tally.internal.bytes.Lookahead;
import dev.tally.internal.files.InputFile;
import dev.tally.internal.pieces.Piece;
import dev.tally.internal.pieces.ReadSettings;
import dev.tally.internal.pieces.Span;
import dev.tally.internal.text.Encoding;
import dev.tally.internal.unpack.FileKind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Lays the files end to end by their estimated text size and cuts that length into equal pieces.
 * Only a file that lies across a cut is opened, to see whether it can be split.
 */
public final class Planner {
  private static final long SMALLEST_PIECE = 4L << 20;
  private static final long SMALLEST_SPLIT_FILE = 1L << 20;

  /** Keeps a tiny split size on a large input from filling the heap with pieces. */
  private static final int MOST_PIECES_ASKED_FOR = 10_000;

  /** No cut falls in or just after a byte order mark, so one passage starts at offset 0. */
  private static final int FIRST_CUT = 4;

  private final ReadSettings settings;
  private final long pieceSize;
  private final byte[] firstFiles;
  private final List<TextPiece> pieces = new ArrayList<>();
  private final List<Span> spans = new ArrayList<>();
  private long slot;
  private long bytesInSlot;

  private Planner(List<InputFile> files, ReadSettings settings) {
    this.settings = settings;
    this.pieceSize = pieceSize(files.stream().mapToLong(Planner::estimate).sum(), settings);
    this.firstFiles = Span.pack(FirstFiles.of(files, settings));
  }

  /** Returns at least one piece. */
  public static List<TextPiece> plan(List<InputFile> files, ReadSettings settings) {
    Planner planner = new Planner(files, settings);
    long offset = 0;
    for (int index = 0; index < files.size(); index++) {
      offset += planner.place(index, files.get(index), offset);
    }
    planner.finishPiece();
    return List.copyOf(planner.pieces);
  }

  private static long estimate(InputFile file) {
    return file.size() == InputFile.UNKNOWN_SIZE
        ? SMALLEST_PIECE
        : file.size() * FileKind.likelyExpansion(file.name());
  }

  private static long pieceSize(long total, ReadSettings settings) {
    if (settings.selection.limits() || total == 0) {
      return Long.MAX_VALUE;
    }
    if (settings.splitSize > 0) {
      return Math.max(settings.splitSize, ceilDiv(total, MOST_PIECES_ASKED_FOR));
    }
    long count = Math.max(total / SMALLEST_PIECE, 1);
    long rounds = ceilDiv(ceilDiv(total, settings.maxPieceSize), settings.parallelism);
    count = Math.min(count, rounds * settings.parallelism);
    return Math.min(ceilDiv(total, count), settings.maxPieceSize);
  }

  private static long ceilDiv(long dividend, long divisor) {
    return -Math.floorDiv(-dividend, divisor);
  }

  /** Places a file whose text starts at an offset of the whole, and returns its estimated size. */
  private long place(int index, InputFile file, long offset) {
    long length = estimate(file);
    long firstSlot = offset / pieceSize;
    long lastSlot = (offset + length - 1) / pieceSize;
    if (lastSlot <= firstSlot || !splits(file)) {
      add(length == 0 ? slot : (offset + length / 2) / pieceSize, Span.whole(index, file), length);
      return length;
    }
    long expansion = length / file.size();
    long from = 0;
    for (long next = firstSlot + 1; next <= lastSlot; next++) {
      long to = (next * pieceSize - offset) / expansion;
      if (to >= FIRST_CUT && to > from) {
        add(next - 1, new Span(index, file, from, to), (to - from) * expansion);
        from = to;
      }
    }
    add(lastSlot, new Span(index, file, from, Long.MAX_VALUE), length - from * expansion);
    return length;
  }

  private boolean splits(InputFile file) {
    if (!file.isSeekable() || file.size() <= Math.min(pieceSize, SMALLEST_SPLIT_FILE)) {
      return false;
    }
    try {
      Lookahead head = file.head();
      return switch (FileKind.of(head)) {
        // Whether a line belongs to a licence depends on all that came before it.
        case TEXT ->
            !settings.stripsGutenberg && Encoding.of(head, settings.charset(null)).isUtf8();
        case ZIP, SEQUENCE_FILE -> true;
        default -> false;
      };
    } catch (IOException e) {
      throw BadInputException.unreadable(file.name(), e);
    }
  }

  private void add(long spanSlot, Span span, long bytes) {
    if (spanSlot != slot && bytesInSlot > 0) {
      finishPiece();
    }
    slot = spanSlot;
    spans.add(span);
    bytesInSlot += bytes;
  }

  private void finishPiece() {
    pieces.add(new Piece(pieces.size(), bytesInSlot, settings, Span.pack(spans), firstFiles));
    spans.clear();
    bytesInSlot = 0;
  }
}
