package dev.tally.internal.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.internal.rows.RowReader.Flaw;
import dev.tally.testing.Seeded;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.junit.Test;

/** The scanner's short cuts against {@link RowReader}, on tables that are a grid or nearly one. */
public class RecordScannerTest {
  private final RecordScanner.Buffers buffers = new RecordScanner.Buffers();

  @Test
  public void aGridWithAFewBlemishesReadsAsRowByRow() {
    Seeded.forAll(
        2000,
        random -> {
          char separator = ",,;\t| -1".charAt(random.nextInt(8));
          int width = Seeded.oneOf(random, List.of(1, 2, 2, 3, 3, 4, 7, 600));
          int rows = 1 + random.nextInt(random.nextInt(100) == 0 ? 60_000 : 1200) / width;
          StringBuilder text = grid(random, separator, width, rows);
          String gap = String.valueOf(separator);
          for (int left = random.nextInt(3); left > 0; left--) {
            int at = random.nextInt(4) == 0 ? 0 : random.nextInt(text.length());
            text.insert(
                random.nextBoolean() ? at : text.lastIndexOf("\n", at) + 1,
                Seeded.pick(
                    random,
                    " ",
                    "\t",
                    "\"",
                    "\r",
                    "\n",
                    "\f",
                    gap,
                    "\r\n",
                    "\rx\n",
                    gap.repeat(width - 1) + "\n",
                    gap.repeat(width - 1) + "\r\n"));
          }
          LongPredicate kept = random.nextBoolean() ? offset -> true : offset -> offset % 3 > 0;
          assertThat(scanned(text, separator, width, kept))
              .isEqualTo(rowByRow(text, separator, width, kept));
        });
  }

  @Test
  public void usualTablesAreGrids() {
    assertThat(isGrid("New York,1.5,\né,,-2\n", ',', false)).isTrue();
    assertThat(isGrid("a;1,5;\r\nb;2;3\r\n", ';', true)).isTrue();
    assertThat(isGrid("a\t1\t2\nb\t3\t4\n", '\t', false)).isTrue();
    assertThat(isGrid("a,1,2\nb, 3,4\n", ',', false)).isFalse();
  }

  private static boolean isGrid(String twoRowsOfThree, char separator, boolean crLf) {
    byte[] bytes = ("\0" + twoRowsOfThree + "\0".repeat(64)).getBytes(UTF_8);
    int[] marks = new int[bytes.length + Marks.SPARE];
    Marks.find(bytes, new byte[bytes.length], 1, bytes.length - 64, (byte) separator, marks, 0);
    return new Grid((byte) separator, 3, crLf).fits(bytes, marks, 2);
  }

  private static StringBuilder grid(Random random, char separator, int width, int rows) {
    String lineEnd = Seeded.pick(random, "\n", "\r\n");
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < width * rows; cell++) {
      boolean empty = cell % width > 0 && separator != '\t' && random.nextInt(8) == 0;
      text.append(empty ? "" : Seeded.pick(random, "1", "é", "a b", "-12.5", "!"));
      text.append((cell + 1) % width == 0 ? lineEnd : separator);
    }
    return text;
  }

  private List<String> scanned(CharSequence text, char separator, int width, LongPredicate kept)
      throws IOException {
    List<String> rows = new ArrayList<>();
    new RecordScanner(open(text), index -> index, (byte) separator, width, buffers)
        .scan(
            new RecordScanner.Receiver() {
              @Override
              public boolean rows(Records records) {
                if (!kept.test(0)) {
                  records.retain(kept);
                }
                for (int row = 0; row < records.size(); row++) {
                  int at = row;
                  List<String> cells =
                      IntStream.range(0, width).mapToObj(cell -> records.text(at, cell)).toList();
                  rows.add(records.offset(row) + " " + cells);
                }
                return true;
              }

              @Override
              public boolean badRow(long offset, Flaw flaw, int cells) {
                return rows.add(flaw + " " + cells);
              }
            });
    return rows;
  }

  private static List<String> rowByRow(
      CharSequence text, char separator, int width, LongPredicate kept) throws IOException {
    List<String> rows = new ArrayList<>();
    for (RowReader row = new RowReader(open(text), (byte) separator); row.next(); ) {
      if (row.isBlank()) {
        continue;
      }
      if (separator == '\t' && row.cellCount() != width) {
        row.parseAgainUnquoted();
      }
      if (row.flaw() != Flaw.NONE || row.cellCount() != width) {
        rows.add(row.flaw() + " " + row.cellCount());
      } else if (kept.test(row.start())) {
        rows.add(row.start() + " " + row.cells());
      }
    }
    return rows;
  }

  private static InputStream open(CharSequence text) {
    return new ByteArrayInputStream(text.toString().getBytes(UTF_8));
  }
}
