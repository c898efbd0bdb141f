package dev.tally.internal.keyed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.ReadText;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.tables.maxmin.PieceScan;
import dev.tally.internal.tables.maxmin.Plan;
import dev.tally.internal.tables.maxmin.Request;
import dev.tally.internal.tables.maxmin.StatisticsAggregator;
import dev.tally.internal.words.bags.Entries;
import dev.tally.internal.words.bags.Section;
import dev.tally.internal.words.bags.WordAggregator;
import dev.tally.internal.words.scan.BagFiller;
import dev.tally.tables.maxmin.ResultBag;
import dev.tally.tables.records.TableFormat;
import dev.tally.tables.stats.Statistic;
import dev.tally.testing.Seeded;
import dev.tally.words.bags.WordBag;
import dev.tally.words.rules.TokenRule;
import dev.tally.words.rules.Tokenizer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.beam.sdk.util.CoderUtils;
import org.jspecify.annotations.Nullable;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** What every aggregator must obey. A new one adds a line to {@link #subjects}. */
@RunWith(Parameterized.class)
public class AggregatorLawsTest {
  private static final int TRIALS = 12;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final Subject<?> subject;

  interface Scan {
    void run(TextPiece piece, int shards, long budget, Consumer<Parcel> out) throws IOException;
  }

  /** An aggregator, its map stage, and how to list a result's rows, which gives its totals. */
  record Subject<T>(
      Scan scan, Supplier<Aggregator<T>> aggregator, BiFunction<T, List<String>, Totals> list) {}

  record Outcome(List<String> rows, List<Long> totals) {}

  public AggregatorLawsTest(String name, Subject<?> subject) {
    this.subject = subject;
  }

  @Parameterized.Parameters(name = "{0}")
  public static Object[][] subjects() {
    return new Object[][] {
      {"words", words(false, true)},
      {"words by group", words(true, false)},
      {"words of pooled groups", words(true, true)},
      {"extremes", statistics(List.of(Statistic.MIN, Statistic.MAX), null)},
      {"statistics", statistics(List.of(Statistic.values()), null)},
      {"rows of extremes", statistics(List.of(Statistic.MAX), Statistic.MAX)}
    };
  }

  @Test
  public void isAssociative() {
    Seeded.forAll(
        TRIALS,
        random -> {
          Path input = input(random);
          int shards = 1 + random.nextInt(4);
          List<Parcel> cut = parcels(input, 20 + random.nextInt(300), shards, 1);
          assertThat(reduce(subject, cut, shards)).isEqualTo(atOnce(input));
        });
  }

  @Test
  public void isCommutativeAndSurvivesItsCoder() {
    Seeded.forAll(
        TRIALS,
        random -> {
          Path input = input(random);
          List<Parcel> copies = new ArrayList<>();
          for (Parcel parcel : parcels(input, 100, 2, 1)) {
            copies.add(CoderUtils.clone(new ParcelCoder(), parcel));
            assertThat(copies.getLast()).isEqualTo(parcel);
          }
          Collections.shuffle(copies, random);
          assertThat(reduce(subject, copies, 2)).isEqualTo(atOnce(input));
        });
  }

  @Test
  public void givesTheSameFromFilesAndInParts() {
    Seeded.forAll(
        TRIALS / 3,
        random -> {
          Path input = input(random);
          Outcome expected = atOnce(input);
          Path scratch = folder.newFolder().toPath();
          try (var _ = Spill.open(scratch, 16_000, 1, UncheckedIOException::new)) {
            assertThat(reduce(subject, parcels(input, 300, 2, 1), 2)).isEqualTo(expected);
          }
        });
  }

  private Outcome atOnce(Path input) throws IOException {
    Outcome outcome = reduce(subject, parcels(input, 1 << 20, 1, 0), 1);
    assertThat(outcome.rows()).isNotEmpty();
    return outcome;
  }

  /** Returns some files that are both text and a table. */
  private Path input(Random random) throws IOException {
    Path input = folder.newFolder().toPath();
    for (int file = random.nextInt(3); file >= 0; file--) {
      StringBuilder text = new StringBuilder("key,a,b\n");
      for (int row = 5 + random.nextInt(40); row > 0; row--) {
        text.append("k%d,%s,%d\n".formatted(random.nextInt(30), Seeded.number(random), row % 7));
      }
      Files.writeString(input.resolve(file + ".csv"), text);
    }
    return input;
  }

  private List<Parcel> parcels(Path input, int splitSize, int shards, long budget)
      throws IOException {
    List<Parcel> parcels = new ArrayList<>();
    for (TextPiece piece :
        ReadText.from(input.toString()).withSplitSize(splitSize).plan().pieces()) {
      subject.scan().run(piece, shards, budget, parcels::add);
    }
    return parcels;
  }

  private static <T> Outcome reduce(Subject<T> subject, List<Parcel> parcels, int shards)
      throws IOException {
    Reducer<T> reducer = new Reducer<>(subject.aggregator().get());
    List<T> results = new ArrayList<>();
    for (int shard = 0; shard < shards; shard++) {
      int own = shard;
      List<Parcel> group = parcels.stream().filter(parcel -> parcel.shard() == own).toList();
      reducer.reduce(shard, Sharding.into(shards), group, results::add);
    }
    List<String> rows = new ArrayList<>();
    Totals totals = Totals.NONE;
    for (T result : results) {
      totals = totals.plus(subject.list().apply(result, rows));
    }
    assertThat(totals.get(Count.RECEIPTS))
        .isEqualTo(parcels.stream().mapToLong(each -> each.totals().get(Count.RECEIPTS)).sum());
    List<Count> counts = List.of(Count.DOCUMENTS, Count.ROWS, Count.WORDS, Count.DISTINCT);
    return new Outcome(rows.stream().sorted().toList(), counts.stream().map(totals::get).toList());
  }

  private static Subject<WordBag> words(boolean byDocument, boolean pooled) {
    return new Subject<>(
        (piece, shards, budget, out) ->
            new BagFiller(
                    new BagFiller.Settings(Tokenizer.of(TokenRule.UNICODE), 1, byDocument, budget),
                    bag -> WordAggregator.scatter(bag, shards, out))
                .fillFrom(piece),
        () -> new WordAggregator(pooled, 1),
        (bag, rows) -> {
          for (Section section : bag.sections()) {
            for (Entries entry = section.entries(); entry.next(); ) {
              rows.add(
                  List.of(
                          section.group(),
                          entry.word(),
                          entry.count(),
                          entry.files(),
                          bag.documents())
                      .toString());
            }
          }
          return bag.totals();
        });
  }

  private static Subject<ResultBag> statistics(List<Statistic> wanted, @Nullable Statistic rowOf) {
    Request request =
        new Request(
            TableFormat.detected(),
            List.of("key"),
            List.of(),
            List.of(),
            rowOf == null,
            wanted,
            rowOf);
    return new Subject<>(
        (piece, shards, budget, out) ->
            request
                .newSource()
                .read(
                    piece,
                    (table, findings) ->
                        new PieceScan(
                            Plan.of(request, table),
                            piece.index() == 0,
                            findings,
                            shards,
                            budget,
                            out)),
        StatisticsAggregator::new,
        (bag, rows) -> {
          bag.forEach((key, cells) -> rows.add(cells.toString()));
          return bag.totals();
        });
  }
}
