package dev.tally;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.input.ReadText;
import dev.tally.tables.KeyStatistics;
import dev.tally.tables.MaxMinPerKey;
import dev.tally.tables.UnpackResults;
import dev.tally.tables.maxmin.ResultBag;
import dev.tally.tables.stats.Statistic;
import dev.tally.words.CleanTokens;
import dev.tally.words.CountWords;
import dev.tally.words.ScoreWords;
import dev.tally.words.TopN;
import dev.tally.words.WordBags;
import dev.tally.words.WordCount;
import dev.tally.words.WordScore;
import dev.tally.words.bags.WordBag;
import dev.tally.words.rules.TokenRule;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.List;
import org.apache.beam.sdk.schemas.Schema;
import org.apache.beam.sdk.schemas.Schema.FieldType;
import org.apache.beam.sdk.schemas.transforms.Convert;
import org.apache.beam.sdk.schemas.transforms.Filter;
import org.apache.beam.sdk.schemas.transforms.Select;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.Row;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Results work with Beam's schema transforms. */
public class SchemasTransformTest {
  private static final String LONG = "12345678901234567890.000000000000000001";

  @Rule public final TestPipeline pipeline = TestPipeline.create();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void countsTopWordsAndScoresBecomeRows() throws IOException {
    String file = save("b a b c b a b a");
    PCollection<WordBag> bags =
        pipeline
            .apply(ReadText.from(file))
            .apply(CleanTokens.by(TokenRule.UNICODE).withDocuments())
            .apply(CountWords.create().perDocument().withShards(2));
    Schema counts =
        Schema.builder()
            .addStringField("document")
            .addStringField("word")
            .addInt64Field("count")
            .build();
    Schema shares = Schema.builder().addInt64Field("rank").addDoubleField("share").build();

    PAssert.that(bags.apply(TopN.of(2)).apply(WordBags.toWordCounts()).apply(Convert.toRows()))
        .containsInAnyOrder(row(counts, file, "b", 4L), row(counts, file, "a", 3L));
    PAssert.that(
            bags.apply(WordBags.toCounts())
                .apply(WordCount.fromPairs())
                .apply(Filter.<WordCount>create().whereFieldName("count", (Long n) -> n < 2)))
        .containsInAnyOrder(new WordCount("", "c", 1));
    PAssert.that(
            bags.apply(ScoreWords.toScores()).apply(Select.<WordScore>fieldNames("rank", "share")))
        .containsInAnyOrder(row(shares, 1L, 0.5), row(shares, 2L, 0.375), row(shares, 3L, 0.125));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void tableResultsKeepEveryDigit() throws IOException {
    PCollection<ResultBag> bags =
        extremes("City,temp,rain\nOslo," + LONG + ",2\nOslo,1,3\nRome,,4\n");
    Schema wide =
        Schema.builder()
            .addStringField("city")
            .addNullableField("temp_max", FieldType.DECIMAL)
            .addInt64Field("temp_count")
            .addDoubleField("rain_max")
            .build();

    PAssert.that(bags.apply("Wide", UnpackResults.asRows(wide)))
        .containsInAnyOrder(
            row(wide, "Oslo", new BigDecimal(LONG), 2L, 3.0), row(wide, "Rome", null, 0L, 4.0));
    PAssert.that(
            bags.apply("Long", UnpackResults.perColumn())
                .apply(Convert.toRows())
                .apply(Filter.<Row>create().whereFieldName("valueColumn", "temp"::equals))
                .apply("Back", Convert.fromRows(KeyStatistics.class)))
        .containsInAnyOrder(
            new KeyStatistics(
                List.of("Oslo"), "temp", null, new BigDecimal(LONG), 2L, null, null, null),
            new KeyStatistics(List.of("Rome"), "temp", null, null, 0L, null, null, null));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void aNumberIsNeverCutToFitItsField() throws IOException {
    extremes("k,v\na,1.5\n")
        .apply(UnpackResults.asRows(Schema.builder().addInt64Field("v_max").build()));

    assertThatThrownBy(() -> pipeline.run().waitUntilFinish())
        .hasStackTraceContaining("v_max is \"1.5\", which is no INT64\nMake the field DECIMAL.");
  }

  private PCollection<ResultBag> extremes(String table) throws IOException {
    return pipeline
        .apply(ReadText.from(save(table)))
        .apply(
            MaxMinPerKey.ofTables().withStatistics(Statistic.MAX, Statistic.COUNT).withShards(2));
  }

  private String save(String text) throws IOException {
    return Files.writeString(folder.newFile().toPath(), text).toString();
  }

  private static Row row(Schema schema, Object... values) {
    return Row.withSchema(schema).addValues(values).build();
  }
}
