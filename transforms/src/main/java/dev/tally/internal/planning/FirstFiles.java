package dev.tally.internal.planning;

import dev.tally.input.BadInputException;
import dev.tally.internal.files.InputFile;
import dev.tally.internal.pieces.Passage;
import dev.tally.internal.pieces.ReadSettings;
import dev.tally.internal.pieces.Reading;
import dev.tally.internal.pieces.Span;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;

/** Picks the few files in which a table's header is looked for. Every piece carries them. */
final class FirstFiles {
  private static final int COUNT = 16;
  private static final int LARGEST_BLANK_FILE = 16 << 10;

  private FirstFiles() {}

  static List<Span> of(List<InputFile> files, ReadSettings settings) {
    ReadSettings lenient = settings.with(copy -> copy.skipsBadInput = true);
    return IntStream.range(0, files.size())
        .mapToObj(index -> Span.whole(index, files.get(index)))
        // Files under /proc claim to be empty.
        .filter(span -> span.file().size() != 0 || files.size() <= COUNT)
        // Spark leaves a compressed part for each empty partition, and there may be hundreds.
        .dropWhile(span -> files.size() - span.index() > COUNT && isBlank(span, lenient))
        .limit(COUNT)
        .toList();
  }

  private static boolean isBlank(Span span, ReadSettings settings) {
    long size = span.file().size();
    try {
      return (settings.limitsRows || (size > 0 && size <= LARGEST_BLANK_FILE))
          && new Reading(settings, FirstFiles::isBlank).read(span);
    } catch (IOException | BadInputException reportedByTheWorker) {
      return false;
    }
  }

  private static boolean isBlank(Passage passage) throws IOException {
    try (InputStream text =
        new BufferedInputStream(passage.openRange(passage.start(), passage.end()))) {
      int next;
      do {
        next = text.read();
      } while (" \t\r\n,;|\"".indexOf(next) >= 0);
      return next < 0;
    }
  }
}
