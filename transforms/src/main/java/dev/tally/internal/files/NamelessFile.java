package dev.tally.internal.files;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A private temporary file for one process, which not even a kill leaves behind. */
public final class NamelessFile {
  private NamelessFile() {}

  /** Opens a new one, which loses its name at once and its space when the channel is closed. */
  public static FileChannel in(Path folder) throws IOException {
    return FileChannel.open(
        Files.createTempFile(folder, "tally-", ""), READ, WRITE, DELETE_ON_CLOSE);
  }
}
