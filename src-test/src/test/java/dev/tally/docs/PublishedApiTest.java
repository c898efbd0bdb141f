package dev.tally.docs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.apache.beam.sdk.values.TypeDescriptors.strings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.input.BadInputException;
import dev.tally.input.InputPlan;
import dev.tally.input.ReadText;
import dev.tally.input.TextPiece;
import dev.tally.tables.Extremes;
import dev.tally.tables.KeyResult;
import dev.tally.tables.MaxMinPerKey;
import dev.tally.tables.UnpackResults;
import dev.tally.tables.records.TableFormat;
import dev.tally.tables.stats.Statistic;
import dev.tally.words.CleanTokens;
import dev.tally.words.CountWords;
import dev.tally.words.RemoveShortWords;
import dev.tally.words.RemoveStopWords;
import dev.tally.words.ScoreWords;
import dev.tally.words.StemWords;
import dev.tally.words.TopN;
import dev.tally.words.WordBags;
import dev.tally.words.WordScore;
import dev.tally.words.rules.Language;
import dev.tally.words.rules.StopList;
import dev.tally.words.rules.TokenRule;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.MapElements;
import org.apache.beam.sdk.transforms.Sum;
import org.apache.beam.sdk.transforms.Top;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/**
 * Uses every type and method that the first published manual names, from the packages that they had
 * then. Users' programs do the same, so a change that needs an edit here breaks them.
 */
public class PublishedApiTest {
  private static final CleanTokens UNICODE = CleanTokens.by(TokenRule.UNICODE);

  @Rule public final TestPipeline pipeline = TestPipeline.create();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void reading() throws IOException {
    String file = save("café\nthe cat\nthird\n");
    ReadText read =
        ReadText.from(file)
            .withEncoding(ISO_8859_1)
            .withLimit(2)
            .withSample(1, 7)
            .strippingGutenberg()
            .withSplitSize(1 << 10)
            .withParallelism(2)
            .withMaxPieceSize(1 << 20)
            .withSpoolFolder(folder.newFolder().toString())
            .asPlainLines();
    InputPlan plan = read.plan();
    PCollection<TextPiece> planned = pipeline.apply(plan);
    PCollection<TextPiece> arriving =
        pipeline.apply(Create.of(file)).apply(ReadText.fromEachPath().skippingBadInput());

    assertThat(plan.files()).hasSize(1);
    PAssert.that(pipeline.apply("Lines", read.lines())).containsInAnyOrder("café", "the cat");
    PAssert.that(
            planned
                .apply(UNICODE)
                .apply(RemoveStopWords.of(Language.ENGLISH))
                .apply(CountWords.create())
                .apply(TopN.of(15))
                .apply(WordBags.toCounts()))
        .containsInAnyOrder(KV.of("café", 1L), KV.of("cat", 1L));
    PAssert.that(
            arriving
                .apply("Clean", UNICODE)
                .apply("Top", TopN.of(1))
                .apply("Count", WordBags.toCounts()))
        .containsInAnyOrder(KV.of("caf", 1L));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void everydayForms() {
    PCollection<String> lines = pipeline.apply(Create.of("The cats, a cat and dogs"));
    PCollection<KV<String, Long>> counts =
        lines
            .apply(UNICODE.ofLines())
            .apply(RemoveStopWords.of(StopList.of("the", "and")).ofWords())
            .apply(RemoveShortWords.below(2).ofWords())
            .apply(StemWords.in(Language.ENGLISH).ofWords())
            .apply(CountWords.create().ofWords());
    PCollection<List<KV<String, Long>>> top = counts.apply(TopN.of(1).ofCounts());
    PCollection<WordScore> scores = counts.apply(ScoreWords.create().ofCounts());

    PAssert.thatSingleton(top).isEqualTo(List.of(KV.of("cat", 2L)));
    PAssert.that(scores.apply(MapElements.into(strings()).via(one -> one.word() + one.rank())))
        .containsInAnyOrder("cat1", "dog2");
    // Counts are pairs that Beam can group.
    PAssert.that(counts.apply(Sum.longsPerKey()))
        .containsInAnyOrder(KV.of("cat", 2L), KV.of("dog", 1L));
    PAssert.that(
            lines
                .apply(UNICODE.packingLines())
                .apply("Best", TopN.of(1))
                .apply(WordBags.toCounts()))
        .containsInAnyOrder(KV.of("a", 1L));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void tables() throws IOException {
    PCollection<TextPiece> text =
        pipeline.apply(ReadText.from(save("city;temp\nOslo;1\nOslo;4\n")));
    MaxMinPerKey byCity =
        MaxMinPerKey.ofTables()
            .withFormat(TableFormat.detected().withDelimiter(';'))
            .withKey("city")
            .withValues("temp")
            .withShards(2)
            .withMemoryBudget(1 << 20);
    PCollection<KV<List<String>, KeyResult>> statistics =
        text.apply(byCity.withStatistics(Statistic.MAX, Statistic.MEAN))
            .apply(UnpackResults.perKey());
    PCollection<KV<String, Double>> readings =
        pipeline.apply(Create.of(KV.of("a", 1.0), KV.of("a", 2.0)));
    PCollection<KV<String, Extremes<Double>>> extremes =
        readings.apply("Natural", MaxMinPerKey.ofValues());

    PAssert.that(number(statistics, "temp_mean")).containsInAnyOrder("2.5");
    PAssert.that(
            number(
                text.apply("Row", byCity.withRowOf(Statistic.MIN))
                    .apply("Cells", UnpackResults.perKey()),
                "temp"))
        .containsInAnyOrder("1");
    PAssert.that(extremes).containsInAnyOrder(KV.of("a", new Extremes<>(1.0, 2.0)));
    PAssert.that(readings.apply("Reversed", MaxMinPerKey.ofValues(new Top.Reversed<Double>())))
        .containsInAnyOrder(KV.of("a", new Extremes<>(2.0, 1.0)));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void badInput() throws IOException {
    String file = save("café");
    pipeline.apply(ReadText.from(file).lines());

    assertThatThrownBy(pipeline::run)
        .hasCauseInstanceOf(BadInputException.class)
        .hasMessageContaining(file + ", line 1");
  }

  private static PCollection<String> number(
      PCollection<KV<List<String>, KeyResult>> results, String name) {
    return results.apply(
        name,
        MapElements.into(strings())
            .via(one -> one.getValue().number(name).orElseThrow().toString()));
  }

  private String save(String text) throws IOException {
    return Files.writeString(folder.newFile().toPath(), text, ISO_8859_1).toString();
  }
}
