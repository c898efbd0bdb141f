package dev.tally.internal.unpack;

import dev.tally.internal.files.Listing;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a tar archive's files, and those of any archive that was appended to it. */
final class TarArchive extends TarArchiveInputStream {
  private TarArchive(InputStream in) {
    super(in, "UTF-8");
  }

  static boolean unpack(String path, InputStream in, Unpacker unpacker) throws IOException {
    boolean hasFiles = false;
    try (TarArchive tar = new TarArchive(in)) {
      for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
        if (entry.isDirectory() || Listing.isHidden(entry.getName())) {
          continue;
        }
        String member = path + "/" + entry.getName().replaceFirst("^\\./", "");
        hasFiles |= holdsData(entry);
        if (!holdsData(entry)) {
          unpacker.passOver(member);
        } else if (!unpacker.unpack(member, tar)) {
          return false;
        }
      }
    }
    if (!hasFiles) {
      throw unpacker.refuse(path, Listing.NO_FILES);
    }
    return true;
  }

  private static boolean holdsData(TarArchiveEntry entry) {
    return entry.isFile()
        && !(entry.isLink() || entry.isSymbolicLink() || entry.isFIFO())
        && !(entry.isCharacterDevice() || entry.isBlockDevice());
  }

  /**
   * Reads on past the zeros that end an archive, which also checks the trailer of a compressed one.
   * The library alone would take a missing header for the end.
   */
  @Override
  protected byte @Nullable [] readRecord() throws IOException {
    byte[] header = super.readRecord();
    if (header == null) {
      throw new EOFException("the archive has no end mark");
    }
    while (header != null && isEOFRecord(header)) {
      header = super.readRecord();
    }
    return header;
  }
}
