package dev.tally.internal.unpack;

import dev.tally.internal.files.InputFile;
import dev.tally.internal.files.PathNames;
import dev.tally.internal.files.UnreadableException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/**
 * A SequenceFile has neither an end mark nor a count of records, so one that was cut between two
 * records is valid. But on a local disk Hadoop writes a hidden file beside it, with a checksum for
 * each chunk, whose number and last one tell where the file should end.
 */
final class HadoopChecksums {
  private static final int MAGIC = 0x63726300;
  private static final int HEADER = 2 * Integer.BYTES;

  private HadoopChecksums() {}

  /** Throws if a file has such checksums, and does not end as they say. */
  static void checkEnd(InputFile file) throws IOException {
    if (PathNames.isRemote(file.location())) {
      return;
    }
    Path path = PathNames.ofLocation(file.location());
    Path sums = path.resolveSibling("." + path.getFileName() + ".crc");
    if (Files.isReadable(sums) && !agrees(file, sums)) {
      throw new UnreadableException(
          ("truncated or changed, by the checksums that Hadoop wrote in " + sums)
              + "\nCopy the file again, or delete the checksums if they are out of date.");
    }
  }

  private static boolean agrees(InputFile file, Path sums) throws IOException {
    try (RandomAccessFile in = new RandomAccessFile(sums.toFile(), "r")) {
      int chunk = in.length() >= HEADER && in.readInt() == MAGIC ? in.readInt() : 0;
      if (chunk <= 0) {
        return true;
      }
      long last = (file.size() - 1) / chunk;
      if (in.length() != HEADER + (last + 1) * Integer.BYTES) {
        return false;
      }
      CRC32 checksum = new CRC32();
      try (InputStream end = file.open(last * chunk, file.size())) {
        checksum.update(end.readAllBytes());
      }
      in.seek(in.length() - Integer.BYTES);
      return in.readInt() == (int) checksum.getValue();
    }
  }
}
