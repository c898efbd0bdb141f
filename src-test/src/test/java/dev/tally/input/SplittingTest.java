package dev.tally.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.input.Totals.Count;
import dev.tally.internal.files.RawBytes;
import dev.tally.internal.pieces.Cut;
import dev.tally.testing.Seeded;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;

public class SplittingTest extends InputFixture {
  private static final String[] PARTS = {"a", "bc", " ", "\t", "\n", "\r", "\r\n", "é", "語", "😀"};
  private static final long MB = 1 << 20;

  @Test
  public void passagesGiveEachByteOnceAndEndAtBoundaries() {
    Seeded.forAll(
        150,
        random -> {
          String text = randomText(random, random.nextInt(60), PARTS);
          String path = file("in", (random.nextBoolean() ? "\uFEFF" : "") + text);
          ReadText input = ReadText.from(path).withSplitSize(1 + random.nextInt(20));
          List<String> lines = passages(input, Cut.LINE);
          List<String> chunks = passages(input, Cut.SPACE);
          assertThat(String.join("", lines)).isEqualTo(text);
          assertThat(String.join("", chunks)).isEqualTo(text);
          assertThat(lines.stream().flatMap(String::lines)).isEqualTo(text.lines().toList());
          assertThat(chunks.stream().flatMap(part -> words(part).stream())).isEqualTo(words(text));
          assertThat(totals(input).get(Count.DOCUMENTS)).isEqualTo(1);
        });
  }

  private static List<String> words(String text) {
    return List.of(text.split("\\s+")).stream().filter(word -> !word.isEmpty()).toList();
  }

  @Test
  public void oneLongLineIsSharedOnlyAtSpaces() throws IOException {
    ReadText input = ReadText.from(file("in", "word ".repeat(4))).withSplitSize(10);
    assertThat(passages(input, Cut.SPACE)).containsExactly("word word ", "word word ");
    assertThat(passages(input, Cut.LINE)).containsExactly("word ".repeat(4), "");
  }

  @Test
  public void offsetsLeaveOutTheByteOrderMark() throws IOException {
    List<String> seen = new ArrayList<>();
    read(
        ReadText.from(file("in", "\uFEFFab\r\ncd\ref\ngh")).withSplitSize(8),
        passage ->
            seen.add(
                String.join(
                    "|",
                    passage.start() + " on line " + passage.lineAt(passage.start()),
                    drain(passage.openRange(passage.start(), passage.end())),
                    drain(passage.peek(10)),
                    drain(passage.openFollowing(Cut.LINE)))));
    assertThat(seen).containsExactly("0 on line 1|ab\r\nc|gh|ef\ngh", "5 on line 2|d\ref\ngh|gh|");
  }

  @Test
  public void piecesFollowTheCoresTheFloorAndTheMaximum() throws IOException {
    String path = file("in", "text ".repeat(200));
    try (RandomAccessFile sparse = new RandomAccessFile(path, "rw")) {
      sparse.setLength(24 * MB);
    }
    ReadText input = ReadText.from(path);
    assertThat(sizes(input.withParallelism(2))).containsExactly(12 * MB, 12 * MB);
    assertThat(sizes(input.withParallelism(64))).hasSize(6).containsOnly(4 * MB);
    assertThat(sizes(input.withParallelism(2).withMaxPieceSize(10 * MB))).containsOnly(6 * MB);
    assertThat(sizes(input.withParallelism(2).withMaxPieceSize(Long.MAX_VALUE))).hasSize(2);
    assertThat(sizes(input.withSplitSize(1)).size()).isBetween(9_000, 10_000);
    assertThat(sizes(input.withSplitSize(MB).withLimit(5))).containsExactly(24 * MB);
  }

  @Test
  public void everyPieceRefusesAFileOfZerosWithoutSearchingItForABoundary() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(path("zeros"), "rw")) {
      sparse.setLength(64 * MB);
    }
    long before = RawBytes.total();
    for (TextPiece piece : ReadText.from(path("zeros")).withParallelism(2).plan().pieces()) {
      assertThatThrownBy(() -> piece.read(passage -> drain(passage.open(Cut.SPACE)).isEmpty()))
          .hasMessageContaining("line 1: a NUL character");
    }
    assertThat(RawBytes.total() - before).isLessThan(MB);
  }

  @Test
  public void smallFilesArePackedEvenly() throws IOException {
    for (int index = 0; index < 300; index++) {
      file("in/" + index, "0123456789");
    }
    ReadText input = ReadText.from(path("in")).withSplitSize(1000);
    assertThat(sizes(input)).containsExactly(1000L, 1000L, 1000L);
    assertThat(totals(input).get(Count.DOCUMENTS)).isEqualTo(300);
  }

  @Test
  public void emptyInputIsOnePiece() throws IOException {
    ReadText input = ReadText.from(file("a", ""), file("b", "")).withSplitSize(1);
    assertThat(sizes(input)).containsExactly(0L);
    assertThat(documents(input)).containsExactly("a=", "b=");
  }

  @Test
  public void everyPieceKnowsTheStartOfTheInput() throws IOException {
    for (int index = 0; index < 40; index++) {
      file("a/" + index, index % 3 == 0 ? raw("") : gzip(raw(",\n".repeat(index % 2))));
      file("c/" + index, "a,1\n");
    }
    ReadText input = ReadText.from(path("a"), file("b", "k,v\n"), path("c"));
    List<TextPiece> pieces = input.withSplitSize(20).plan().pieces();
    List<String> texts = new ArrayList<>();
    pieces
        .get(pieces.size() - 1)
        .startOfInput()
        .read(passage -> !texts.add(drain(passage.open(Cut.LINE))));
    assertThat(texts).containsExactly("k,v\n");
  }

  @Test
  public void aFileThatChangesOrGoesAfterPlanningIsNamed() throws IOException {
    String path = file("in", "one\n");
    TextPiece piece = ReadText.from(path).plan().pieces().get(0);
    file("in", "one\ntwo\n");
    assertThatThrownBy(() -> piece.read(passage -> true))
        .hasMessageStartingWith(path + ": its size changed from 4 to 8 bytes");
    Files.delete(Path.of(path));
    assertThatThrownBy(() -> piece.read(passage -> true))
        .hasMessageStartingWith(path + ": a worker cannot find");
  }

  @Test
  public void aFileThatShrinksWhileItIsReadIsAnError() throws IOException {
    ReadText input = ReadText.from(file("in", numbered(1000)));
    assertThatThrownBy(() ->
            read(
                input,
                passage -> {
                  file("in", "");
                  return drain(passage.open(Cut.LINE)) != null;
                }))
        .hasMessageContaining("its size changed");
  }

  @Test
  public void aReadersOwnFailureIsNotBlamedOnTheInput() throws IOException {
    ReadText input = ReadText.from(file("in.gz", gzip(raw("text"))));
    IOException full = new IOException("No space left on device");
    TextPiece.Reader failing =
        passage -> {
          throw full;
        };
    assertThatThrownBy(() -> read(input, failing)).isSameAs(full);
  }

  private static List<Long> sizes(ReadText input) {
    return input.plan().pieces().stream().map(TextPiece::estimatedBytes).toList();
  }
}
