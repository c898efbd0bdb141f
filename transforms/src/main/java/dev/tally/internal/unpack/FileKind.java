package dev.tally.internal.unpack;

import dev.tally.internal.bytes.Lookahead;
import java.util.List;

/**
 * What a file holds, told by its first bytes. Each signature is too long or odd to start a text.
 */
public enum FileKind {
  TEXT("text"),
  GZIP("a gzip file"),
  BZIP2("a bzip2 file"),
  ZSTD("a zstd file"),
  ZIP("a zip archive"),
  TAR("a tar archive"),
  SEQUENCE_FILE("a SequenceFile"),
  PDF("a PDF file"),
  OFFICE("an Office document (Word, Excel or PowerPoint)"),
  OPEN_DOCUMENT("an OpenDocument (Office) file"),
  RTF("an RTF (Word) document"),
  EPUB("an EPUB book"),
  PARQUET("a Parquet file"),
  XZ("an xz file"),
  SEVEN_ZIP("a 7z archive"),
  RAR("a RAR archive");

  private static final List<String> COMPRESSED_ENDINGS =
      List.of(".gz", ".tgz", ".bz2", ".zst", ".zip");
  private static final int USUAL_EXPANSION = 3;

  private final String description;

  FileKind(String description) {
    this.description = description;
  }

  public static FileKind of(Lookahead head) {
    if (head.has(257, "ustar\0") || head.has(257, "ustar  \0")) {
      // A compressor that stores a tar unchanged shifts its header, so this is the tar itself.
      return TAR;
    }
    return switch (head.at(0)) {
      case 0x1F -> when(head.at(1) == 0x8B, GZIP);
      case 'B' -> when(head.has(1, "Zh") && isBzip2Block(head), BZIP2);
      case 0x28 -> when(head.has(1, "\u00B5/\u00FD"), ZSTD);
      case 'P' -> startingWithP(head);
      case 'S' -> when(head.has(1, "EQ") && head.at(3) >= 1 && head.at(3) <= 6, SEQUENCE_FILE);
      case '%' -> when(head.has(1, "PDF-") && head.at(6) == '.' && isPdfHeaderEnd(head), PDF);
      case 0xD0 -> when(head.has(1, "\u00CF\u0011\u00E0\u00A1\u00B1"), OFFICE);
      case '{' -> when(head.has(1, "\\rtf1"), RTF);
      case 0xFD -> when(head.has(1, "7zXZ\0"), XZ);
      case '7' -> when(head.has(1, "z\u00BC\u00AF"), SEVEN_ZIP);
      case 'R' -> when(head.has(1, "ar!\u001A\u0007"), RAR);
      default -> TEXT;
    };
  }

  /** Guesses how much text a byte of a file holds. It only balances the pieces. */
  public static int likelyExpansion(String name) {
    for (String ending : COMPRESSED_ENDINGS) {
      if (name.endsWith(ending)) {
        return USUAL_EXPANSION;
      }
    }
    return 1;
  }

  /** Says why a file of this format is not read. */
  String refusal() {
    boolean packed = this == XZ || this == SEVEN_ZIP || this == RAR;
    return description
        + ", not text\n"
        + (packed ? "Unpack it first." : "Save or export it as plain text or CSV first.");
  }

  private static FileKind startingWithP(Lookahead head) {
    if (head.has(1, "K\3\4") || head.has(1, "K\5\6") || head.has(1, "K\7\b")) {
      if (head.has(30, "mimetypeapplication/epub")) {
        return EPUB;
      }
      return head.has(30, "mimetypeapplication/vnd.oasis") ? OPEN_DOCUMENT : ZIP;
    }
    // pzstd starts with a frame to be skipped.
    return head.has(1, "*M\u0018") ? ZSTD : when(head.has(1, "AR1\u0015"), PARQUET);
  }

  /** The digits of pi start a block, and those of its root end an empty stream. */
  private static boolean isBzip2Block(Lookahead head) {
    return head.has(4, "1AY&SY") || head.has(4, "\u0017rE8P");
  }

  private static boolean isPdfHeaderEnd(Lookahead head) {
    int next = head.at(head.at(8) == ' ' ? 9 : 8);
    return next == '\n' || next == '\r' || next == '%' || next == -1;
  }

  private static FileKind when(boolean matches, FileKind format) {
    return matches ? format : TEXT;
  }
}
