package dev.tally.internal.keyed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.words.bags.Section;
import dev.tally.internal.words.bags.WordAggregator;
import dev.tally.words.bags.WordBag;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.beam.sdk.util.CoderUtils;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class SpillTest {
  private static final int HEAP = 320_000;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void whatOutgrowsTheBudgetComesBackFromAFileThatHasNoName() throws IOException {
    byte[] bytes = new byte[300_000];
    new Random(1).nextBytes(bytes);
    List<Packed> parts =
        List.of(
            new Packed(Group.labelled(new byte[] {-1, 0}), bytes),
            new Packed(Group.WHOLE_INPUT, new byte[] {7}));
    try (var _ = open(folder.getRoot().toPath())) {
      long before = Spill.bytesMoved();
      Parcel parcel = new Parcel(3, Totals.NONE, Payload.of(parts.reversed()), Payload.of(parts));
      assertThat(Spill.bytesMoved() - before).isGreaterThan(2 * bytes.length);

      byte[] encoded = CoderUtils.encodeToByteArray(new ParcelCoder(), parcel);
      assertThat(encoded).hasSizeLessThan(100);
      Parcel copy = CoderUtils.decodeFromByteArray(new ParcelCoder(), encoded);
      assertThat(copy.keys().parts()).isEqualTo(parts);
      assertThat(copy.notes().parts()).isEqualTo(parts.reversed());
      assertThat(folder.getRoot()).isEmptyDirectory();
    }
  }

  @Test
  public void aFolderThatCannotBeWrittenFailsAsTheOwnerWordsIt() throws IOException {
    try (var _ = open(folder.getRoot().toPath().resolve("absent"))) {
      assertThatThrownBy(() -> Payload.of(new byte[HEAP])).isInstanceOf(UncheckedIOException.class);
    }
  }

  @Test
  public void aLargeShardComesInPartsThatEachHaveANumberAndAReceipt() throws IOException {
    List<Parcel> parcels = new ArrayList<>();
    Receipts receipts = new Receipts();
    // The words that come first repeat, so the first guess at the number of parts is too low.
    for (int bag = 0; bag < 200; bag++) {
      Section.Builder words = new Section.Builder();
      for (int word = 0; word < 100; word++) {
        byte[] bytes = ("w" + Math.max(0, bag - 150) + "." + word).getBytes(UTF_8);
        words.add(bytes, 0, bytes.length, 1);
      }
      Totals totals = bag < 199 ? receipts.next() : receipts.last();
      parcels.add(
          new WordBag(0, false, 0, totals, List.of(words.build(Group.WHOLE_INPUT))).toParcel());
    }
    List<WordBag> parts = new ArrayList<>();
    try (var _ = open(folder.getRoot().toPath())) {
      new Reducer<>(new WordAggregator(true, 1)).reduce(0, Sharding.into(1), parcels, parts::add);
      Totals all = WordBag.gather(parts).totals();
      assertThat(all.get(Count.RECEIPTS)).isEqualTo(Receipts.WHOLE_PIECE);
      assertThat(all.get(Count.WORDS)).isEqualTo(20_000);
      assertThat(all.get(Count.DISTINCT)).isEqualTo(5000);
    }
    assertThat(parts).extracting(WordBag::shard).doesNotHaveDuplicates().startsWith(0);
    assertThat(parts)
        .allSatisfy(part -> {
          assertThat(part.totals().get(Count.RECEIPTS)).isPositive();
          assertThat(part.totals().get(Count.DISTINCT)).isLessThan(400);
        });
  }

  private static Spill open(Path scratch) {
    return Spill.open(scratch, HEAP, 1, UncheckedIOException::new);
  }
}
