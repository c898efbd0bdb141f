package dev.tally.results.targets;

import dev.tally.internal.files.PathNames;
import dev.tally.internal.files.RemoteFiles;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Copies the files of lines that workers finished. */
public final class TextFiles {
  private static final int BLOCK_BYTES = 1 << 18;

  private TextFiles() {}

  public static void copy(List<String> paths, OutputStream out) throws IOException {
    for (String path : paths) {
      if (PathNames.isRemote(path)) {
        try (InputStream in = RemoteFiles.at(path).open(path)) {
          IOUtils.copy(in, out, BLOCK_BYTES);
        }
      } else {
        copy(Path.of(path), out);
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

  /** From one file to another, the kernel copies. */
  private static void copy(Path path, OutputStream out) throws IOException {
    WritableByteChannel to =
        out instanceof FileOutputStream file ? file.getChannel() : Channels.newChannel(out);
    try (FileChannel in = FileChannel.open(path)) {
      for (long done = 0; done < in.size(); ) {
        done += in.transferTo(done, in.size() - done, to);
      }
    }
  }
}
