package dev.tally.results.targets;

import dev.tally.internal.files.FileStore;
import dev.tally.internal.files.PathNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Copies the files of lines that workers finished. */
public final class TextFiles {

  private TextFiles() {}

  public static void copy(List<String> paths, OutputStream out) throws IOException {
    for (String path : paths) {
      try (InputStream in = FileStore.at(path).open(path)) {
        // From one local file to another, the kernel copies.
        in.transferTo(out);
      }
    }
  }

  /** Returns the bytes in those of the files that are local. */
  static long localSize(List<String> paths) throws IOException {
    long size = 0;
    for (String path : paths) {
      size += PathNames.isRemote(path) ? 0 : Files.size(Path.of(path));
    }
    return size;
  }
}
