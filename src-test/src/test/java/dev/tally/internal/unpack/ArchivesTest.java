package dev.tally.internal.unpack;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import dev.tally.input.InputFixture;
import dev.tally.input.ReadText;
import dev.tally.internal.bytes.ReadAhead;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.Test;

public class ArchivesTest extends InputFixture {
  private static List<byte[]> eachCodec(String text) throws IOException {
    return List.of(
        gzip(raw(text)),
        compress(raw(text), out -> new BZip2CompressorOutputStream(out, 1)),
        compress(raw(text), ZstdOutputStream::new));
  }

  private static byte[] zip(Map<String, byte[]> members) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (var member : new TreeMap<>(members).entrySet()) {
        zip.putNextEntry(new ZipEntry(member.getKey()));
        zip.write(member.getValue());
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] tar(Map<String, byte[]> members) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes, "UTF-8")) {
      for (var member : new TreeMap<>(members).entrySet()) {
        TarArchiveEntry entry = new TarArchiveEntry(member.getKey());
        entry.setSize(member.getValue().length);
        tar.putArchiveEntry(entry);
        tar.write(member.getValue());
        tar.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  @Test
  public void compressionIsKnownByContentAndReadToItsLastMember() throws IOException {
    for (byte[] member : eachCodec(numbered(500))) {
      ReadText input = ReadText.from(file("in.txt", ArrayUtils.addAll(member, member)));
      assertThat(text(input.withSplitSize(100))).isEqualTo(numbered(500).repeat(2));
    }
    for (byte[] empty : eachCodec("")) {
      assertThat(text(file("empty", empty))).isEmpty();
    }
  }

  @Test
  public void textThatOnlyLooksPackedIsText() throws IOException {
    for (String text :
        List.of("BZh91 is", "SEQUENCE\n", "SEQ\t1", "PK,name", "%PDF-1.4 is", "PAR1")) {
      assertThat(text(ReadText.from(file("in.gz", text)).withSplitSize(2))).isEqualTo(text);
    }
  }

  @Test
  public void aMemberCutAnywhereIsAnErrorEvenWhenSkipping() throws IOException {
    for (byte[] member : eachCodec("some words\n")) {
      byte[] two = ArrayUtils.addAll(member, member);
      for (int size = 10; size < two.length; size++) {
        if (size != member.length) {
          String path = file("cut", Arrays.copyOf(two, size));
          assertRefused(ReadText.from(path).skippingBadInput())
              .hasMessageStartingWith(path + ": truncated");
        }
      }
    }
  }

  @Test
  public void aLongStreamIsReadAheadWithoutLossAndStillFailsWhenCut() throws IOException {
    String text = numbered(1000).repeat(2 * ReadAhead.READ_DIRECTLY / 3890);
    for (byte[] packed : List.of(gzip(raw(text)), compress(raw(text), ZstdOutputStream::new))) {
      assertThat(text(file("in", packed)).equals(text)).isTrue();
      assertThat(text(ReadText.from(path("in")).withLimit(1_500_000))).hasSize(1500 * 3890);
      assertRefused(file("in", Arrays.copyOf(packed, packed.length - 2)))
          .hasMessageContaining("truncated");
    }
  }

  @Test
  public void archivesStandForTheirVisibleFilesAtAnyDepth() throws IOException {
    Map<String, byte[]> members =
        Map.of(
            "a", raw("1"),
            "d/", raw(""),
            "d/é.gz", gzip(raw("2")),
            "d/inner.zip", zip(Map.of("b", raw("3"), "c", raw("4"))),
            "d/_SUCCESS", raw("x"),
            "__MACOSX/._a", raw("\0"));
    for (byte[] archive : List.of(zip(members), tar(members), gzip(tar(members)))) {
      assertThat(documents(ReadText.from(file("in", archive))))
          .containsExactly("in/a=1", "in/d/inner.zip/b=3", "in/d/inner.zip/c=4", "in/d/é.gz=2");
    }
  }

  @Test
  public void aZipIsSharedOutByMember() throws IOException {
    Map<String, byte[]> members = new TreeMap<>();
    for (int index = 0; index < 20; index++) {
      members.put("m" + index, raw(numbered(20 + index)));
    }
    ReadText input = ReadText.from(file("in.zip", zip(members))).withSample(0.5, 1);
    assertThat(input.withSplitSize(500).plan().pieces()).hasSizeGreaterThan(10);
    assertThat(byDocument(input.withSplitSize(500))).hasSize(20).isEqualTo(byDocument(input));
  }

  @Test
  public void tarsMayBeJoinedOrMadeFromTheCurrentFolder() throws IOException {
    byte[] one = gzip(tar(Map.of("./a", raw("1"))));
    assertThat(documents(ReadText.from(file("in", ArrayUtils.addAll(one, one)))))
        .containsExactly("in/a=1", "in/a=1");
  }

  @Test
  public void aDamagedArchiveIsAnError() throws IOException {
    Map<String, byte[]> members = Map.of("a", raw("first"), "b", raw("second"));
    for (int size : List.of(300, 514, 1024, 1100, 2048)) {
      assertRefused(file("in.tar", Arrays.copyOf(tar(members), size)))
          .hasMessageContaining("truncated");
    }
    byte[] zip = zip(members);
    assertRefused(file("in.zip", Arrays.copyOf(zip, zip.length - 30)))
        .hasMessageContaining("truncated");
    zip[ArrayUtils.indexOf(zip, (byte) 'a') + 7] = '!';
    assertRefused(file("in.zip", zip)).hasMessageContaining("checksum");
    assertRefused(file("in.zip", zip(Map.of(".a", raw("1"))))).hasMessageContaining("no files");
  }

  @Test
  public void aFaultInAMemberNamesItAndItsLine() throws IOException {
    String path = file("in", gzip(tar(Map.of("a", raw("1\n2\n"), "b", raw("1\n\u00FF")))));
    assertRefused(path).hasMessageStartingWith(path + "/b, line 2");
    assertRefused(file("in", zip(Map.of("d/b.pdf", raw("%PDF-1.7\n")))))
        .hasMessageStartingWith(path + ": d/b.pdf: a PDF file, not text");
  }

  @Test
  public void documentsAreRefusedByTheirKind() throws IOException {
    Map<String, byte[]> kinds =
        Map.of(
            "PDF", raw("%PDF-1.4\nall ASCII"),
            "Office", zip(Map.of("[Content_Types].xml", raw("<a/>"), "A.xml", raw("<b/>"))),
            "Word", raw("\u00D0\u00CF\u0011\u00E0\u00A1\u00B1\u001A\u00E1"),
            "EPUB", zip(Map.of("mimetype", raw("x"), "META-INF/container.xml", raw("<a/>"))),
            "OpenDocument", zip(Map.of("mimetype", raw("x"), "content.xml", raw("<a/>"))),
            "xz", raw("\u00FD7zXZ\0\0"));
    for (var kind : kinds.entrySet()) {
      assertRefused(ReadText.from(file("in.txt", kind.getValue())).skippingBadInput())
          .hasMessageContainingAll(kind.getKey(), "not text");
    }
  }

  @Test
  public void endlessLayersAreRefused() throws IOException {
    byte[] packed = raw("text");
    for (int layer = 0; layer < 9; layer++) {
      packed = gzip(packed);
    }
    assertRefused(file("in", packed)).hasMessageContaining("layers deep");
  }
}
