package dev.tally.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.input.BadInputException;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.bytes.ReadAhead;
import dev.tally.internal.keyed.SortedRun;
import dev.tally.internal.tables.schema.Column;
import dev.tally.testing.Seeded;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class RunsTest {
  private static final List<Column> COLUMNS = List.of(Column.text("a"), Column.text("b"));

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final SortedRun run = new SortedRun();
  private Scratch scratch;
  private int planned;

  @Before
  public void createScratch() throws IOException {
    scratch = Scratch.createIn(folder.newFolder("a [b]*").toString());
  }

  @Test
  public void runsMergeIntoOneOrder() {
    Seeded.forAll(
        25,
        random -> {
          scratch = Scratch.createIn(folder.getRoot().toString());
          planned = 0;
          List<String> all = new ArrayList<>();
          // Keys differ before, at and after the bytes that a merge keeps at hand.
          String shared = "prefix of a key ".substring(random.nextInt(17));
          for (int shard = random.nextInt(9); shard >= 0; shard--) {
            List<String> keys =
                random.ints(random.nextInt(3) * 1500, 0, 9999).mapToObj(n -> shared + n).toList();
            save(shard, keys);
            all.addAll(keys);
          }
          assertThat(merged()).isEqualTo(all.stream().sorted().toList());
          assertThat(collected().totals().get(Count.ROWS)).isEqualTo(all.size());
        });
  }

  @Test
  public void groupsKeepTheirLeadingCellsThroughAMergeOnAnotherThread() throws IOException {
    planned = 2;
    String name = "n".repeat(200);
    int rows = ReadAhead.READ_DIRECTLY / name.length();
    for (int shard = 0; shard < 2; shard++) {
      int first = shard;
      Runs.saveSorted(
          scratch,
          shard,
          new Runs.Report(Totals.NONE),
          run,
          () -> {
            for (int group = 0; group < 2; group++) {
              for (int row = first; row < rows; row += 2) {
                byte[] cell = Integer.toString(row).getBytes(UTF_8);
                run.beginRow().put(group).putOrdered(row);
                run.endKeyWithCell(cell, 0, cell.length);
              }
              run.endGroup(List.of(name + group));
            }
          });
    }
    List<String> lines = new ArrayList<>();
    new MergedRows(collected().paths(), COLUMNS)
        .forEach(row -> lines.add(row.text(0) + " " + row.text(1)));
    assertThat(lines)
        .isEqualTo(
            IntStream.range(0, 2 * rows)
                .mapToObj(at -> name + at / rows + " " + at % rows)
                .toList());
  }

  @Test
  public void aRetriedShardCountsOnce() throws IOException {
    save(0, List.of("b", "a"));
    save(0, List.of("a", "b"));
    assertThat(merged()).containsExactly("a", "b");
    assertThat(collected().totals().get(Count.ROWS)).isEqualTo(2);
  }

  @Test
  public void anAttemptTouchesNoFileOfAnother() throws IOException {
    save(0, List.of("a"));
    Path first = Path.of(collected().paths().get(0));
    Object identity = Files.getAttribute(first, "fileKey");
    Runs.Content killed =
        out -> {
          out.write(7);
          throw new InternalError("killed");
        };
    assertThatThrownBy(() -> Runs.save(scratch, 0, killed)).hasMessage("killed");
    assertThat(merged()).containsExactly("a");
    save(0, List.of("a"));
    assertThat(Files.getAttribute(first, "fileKey")).isEqualTo(identity);
  }

  @Test
  public void aRunThatIsCutShortOrLostAfterItWasCheckedIsAnError() throws IOException {
    save(0, List.of("a"));
    MergedRows rows = new MergedRows(collected().paths(), COLUMNS);
    Path file = Path.of(rows.paths().get(0));
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 4));
    assertThatThrownBy(() -> rows.forEach(row -> {})).isInstanceOf(EOFException.class);
    Files.delete(file);
    assertThatThrownBy(() -> rows.forEach(row -> {})).isInstanceOf(NoSuchFileException.class);
  }

  @Test
  public void theFolderIsPrivateAndAWorkerWithoutItSaysSo() throws IOException {
    Path path = Path.of(scratch.path(""));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
        .isEqualTo("rwx------");
    scratch.close();
    assertThat(path.getParent()).isEmptyDirectory();
    assertThatThrownBy(() -> save(0, List.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("cannot reach");
  }

  @Test
  public void aFullDiskIsNamedWithTheWayOut() {
    Runs.Content tooMuch =
        out -> {
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> Runs.save(scratch, 0, tooMuch))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(Path.of(scratch.path("")).getParent() + ": No space left on device")
        .hasMessageContaining("--tempLocation");
  }

  private void save(int shard, List<String> keys) {
    planned = Math.max(planned, shard + 1);
    Runs.saveSorted(
        scratch,
        shard,
        new Runs.Report(Totals.NONE.plus(Count.ROWS, keys.size())),
        run,
        () -> keys.forEach(this::addRow));
  }

  private Runs collected() throws IOException {
    return Runs.collect(scratch, planned);
  }

  private void addRow(String key) {
    run.beginRow().put(key);
    run.endKey().putSized("").putSized(key);
  }

  private List<String> merged() throws IOException {
    List<String> keys = new ArrayList<>();
    new MergedRows(collected().paths(), COLUMNS).forEach(row -> keys.add(row.text(1)));
    return keys;
  }
}
