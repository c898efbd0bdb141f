package dev.tally.internal.tables.records;

import dev.tally.input.BadInputException;
import dev.tally.input.Document;
import dev.tally.input.Problem;
import dev.tally.internal.bytes.BulkInputStream;
import dev.tally.internal.pieces.Passage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * The start of a document that is read only once, kept for several looks. A look that goes further
 * than is worth keeping, through very long rows or many blank ones, reads the document again.
 */
final class Head {
  private static final int MOST_KEPT = 4 << 20;
  private static final int FIRST_SIZE = 8 << 10;

  private static final class PastWhatIsKept extends IOException {
    private static final long serialVersionUID = 1L;
  }

  private final Passage passage;
  private final InputStream text;
  private byte[] kept = new byte[FIRST_SIZE];
  private int size;
  private @Nullable BadInputException failure;

  /** Takes a passage's text from the start of its document. */
  Head(Passage passage, InputStream text) {
    this.passage = passage;
    this.text = text;
  }

  Document document() {
    return passage.document();
  }

  /** Returns an error about the row at an offset. */
  BadInputException error(long offset, String cause, String wayOut) throws IOException {
    return new Problem(document(), passage.lineAt(offset), cause).toException(wayOut);
  }

  /** Returns what a look at the text from its start finds. */
  <T> T look(IOFunction<InputStream, T> look) throws IOException {
    try {
      return look.apply(new Replay(true));
    } catch (PastWhatIsKept e) {
      List<T> found = new ArrayList<>();
      passage.lookAgain(again -> found.add(look.apply(again)));
      return found.get(0);
    }
  }

  /** Returns the whole text, after the last look. */
  InputStream all() {
    return new Replay(false);
  }

  private boolean keepMore() throws IOException {
    if (failure != null) {
      throw failure;
    }
    if (size == MOST_KEPT) {
      throw new PastWhatIsKept();
    }
    kept = size == kept.length ? Arrays.copyOf(kept, 2 * size) : kept;
    try {
      int count = text.read(kept, size, kept.length - size);
      size += Math.max(0, count);
      return count >= 0;
    } catch (BadInputException invalid) {
      failure = invalid;
      throw invalid;
    }
  }

  private final class Replay extends BulkInputStream {
    private final boolean keeps;
    private int position;

    Replay(boolean keeps) {
      this.keeps = keeps;
    }

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
      if (position == size && !(keeps && keepMore())) {
        return keeps ? -1 : text.read(into, from, length);
      }
      int count = Math.min(length, size - position);
      System.arraycopy(kept, position, into, from, count);
      position += count;
      return count;
    }
  }
}
