package dev.tally.internal.unpack;

import dev.tally.internal.bytes.BulkInputStream;
import dev.tally.internal.bytes.ReadAhead;
import dev.tally.internal.files.Listing;
import dev.tally.internal.files.RawBytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.utils.InputStreamStatistics;

/** Reads a zip archive's files by its directory. A file belongs to the range where it starts. */
final class ZipArchive {
  private ZipArchive() {}

  static boolean unpack(
      String path, SeekableByteChannel channel, long from, long to, Unpacker unpacker)
      throws IOException {
    try (ZipFile zip = open(channel)) {
      refuseDocuments(zip, path, unpacker);
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntriesInPhysicalOrder());
      entries.removeIf(entry -> entry.isDirectory() || Listing.isHidden(entry.getName()));
      if (entries.stream().allMatch(ZipArchiveEntry::isUnixSymlink)) {
        throw unpacker.refuse(path, Listing.NO_FILES);
      }
      for (int index = 0; index < entries.size(); index++) {
        ZipArchiveEntry entry = entries.get(index);
        if (entry.getLocalHeaderOffset() >= from && entry.getLocalHeaderOffset() < to) {
          // A member that is an archive itself needs room for many documents.
          unpacker.numberFrom((long) index << Integer.SIZE);
          String member = path + "/" + entry.getName();
          if (entry.isUnixSymlink()) {
            unpacker.passOver(member);
          } else if (!unpack(member, zip, entry, unpacker)) {
            return false;
          }
        }
      }
      return true;
    }
  }

  private static ZipFile open(SeekableByteChannel channel) throws IOException {
    try {
      return ZipFile.builder().setSeekableByteChannel(channel).setIgnoreLocalFileHeader(true).get();
    } catch (IOException e) {
      throw new IOException("the zip archive's directory cannot be read", e);
    }
  }

  private static void refuseDocuments(ZipFile zip, String path, Unpacker unpacker)
      throws IOException {
    if (zip.getEntry("[Content_Types].xml") != null) {
      throw unpacker.refuse(path, FileKind.OFFICE.refusal());
    }
    if (zip.getEntry("mimetype") != null && zip.getEntry("META-INF/container.xml") != null) {
      throw unpacker.refuse(path, FileKind.EPUB.refusal());
    }
    if (zip.getEntry("mimetype") != null && zip.getEntry("content.xml") != null) {
      throw unpacker.refuse(path, FileKind.OPEN_DOCUMENT.refusal());
    }
  }

  private static boolean unpack(String path, ZipFile zip, ZipArchiveEntry entry, Unpacker unpacker)
      throws IOException {
    if (!zip.canReadEntryData(entry) || entry.getMethod() == ZipMethod.XZ.getCode()) {
      throw unpacker.refuse(path, "encrypted, or packed by a rare method\nUnpack it first.");
    }
    try (InputStream in =
        new ReadAhead(new Verified(zip.getInputStream(entry), entry, unpacker.isOutermost()))) {
      return unpacker.unpack(path, in);
    }
  }

  /** The library does not compare a file with its checksum. */
  private static final class Verified extends BulkInputStream {
    private final CRC32 checksum = new CRC32();
    private final InputStream in;
    private final ZipArchiveEntry entry;
    private final boolean showsProgress;
    private long counted;

    Verified(InputStream in, ZipArchiveEntry entry, boolean showsProgress) {
      this.in = in;
      this.entry = entry;
      this.showsProgress = showsProgress;
    }

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
      int count = in.read(into, from, length);
      if (count >= 0) {
        checksum.update(into, from, count);
      } else if (checksum.getValue() != entry.getCrc()) {
        throw new IOException("its checksum is wrong");
      }
      if (showsProgress && in instanceof InputStreamStatistics statistics) {
        RawBytes.count(statistics.getCompressedCount() - counted);
        counted = statistics.getCompressedCount();
      }
      return count;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
