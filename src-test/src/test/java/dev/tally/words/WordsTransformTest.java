package dev.tally.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.input.ReadText;
import dev.tally.words.bags.WordBag;
import dev.tally.words.rules.Language;
import dev.tally.words.rules.StopList;
import dev.tally.words.rules.TokenRule;
import dev.tally.words.rules.Tokenizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.Flatten;
import org.apache.beam.sdk.transforms.display.DisplayData;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PCollectionList;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Each word transform, on bags and on everyday types, in the global window. */
public class WordsTransformTest {
  private static final CleanTokens UNICODE = CleanTokens.by(TokenRule.UNICODE);

  @Rule public final TestPipeline pipeline = TestPipeline.create();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void bagsRunFromAFileToItsTopWords() throws IOException {
    PCollection<WordBag> counts =
        pipeline
            .apply(
                ReadText.from(file("a", "The cats, a CAT\r\nand the dogs; dog ox bee ant"))
                    .withSplitSize(7))
            .apply(UNICODE.withTableBudget(1))
            .apply(RemoveStopWords.of(Language.ENGLISH))
            .apply(StemWords.in(Language.ENGLISH))
            .apply(RemoveShortWords.below(3))
            .apply(CountWords.create().withShards(3));

    PAssert.that(counts.apply("All", WordBags.toCounts()))
        .containsInAnyOrder(kv("cat", 2), kv("dog", 2), kv("ant", 1), kv("bee", 1));
    PAssert.that(counts.apply(TopN.of(3)).apply("Top", WordBags.toCounts()))
        .containsInAnyOrder(kv("cat", 2), kv("dog", 2), kv("ant", 1));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void everydayTypesRunThroughTheSameRules() {
    PCollection<String> words =
        pipeline
            .apply(Create.of("The cats, a CAT", "", "and the dogs; dog ox"))
            .apply(UNICODE.ofLines());
    PCollection<String> stems =
        words
            .apply(RemoveStopWords.of(StopList.of("THE", "and")).ofWords())
            .apply(StemWords.in(Language.ENGLISH).ofWords())
            .apply(RemoveShortWords.below(2).ofWords());
    PCollection<KV<String, Long>> counts = stems.apply(CountWords.create().ofWords());

    PAssert.that(words)
        .containsInAnyOrder("the", "cats", "a", "cat", "and", "the", "dogs", "dog", "ox");
    PAssert.that(stems).containsInAnyOrder("cat", "cat", "dog", "dog", "ox");
    PAssert.that(counts).containsInAnyOrder(kv("cat", 2), kv("dog", 2), kv("ox", 1));
    PAssert.thatSingleton(counts.apply(TopN.of(2).ofCounts()))
        .isEqualTo(List.of(kv("cat", 2), kv("dog", 2)));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void emptyInputGivesNothing() throws IOException {
    PCollection<KV<String, Long>> counts =
        pipeline
            .apply(Create.empty(StringUtf8Coder.of()))
            .apply(UNICODE.ofLines())
            .apply(RemoveStopWords.of(Language.ENGLISH).ofWords())
            .apply("Count strings", CountWords.create().ofWords());

    PAssert.that(counts).empty();
    PAssert.that(counts.apply("Top of counts", TopN.of(1).ofCounts())).empty();
    PAssert.that(
            pipeline
                .apply(ReadText.from(file("empty", "")))
                .apply("Clean bags", UNICODE)
                .apply("Stop bags", RemoveStopWords.of(Language.ENGLISH))
                .apply(CountWords.create())
                .apply(ScoreWords.create())
                .apply(TopN.of(1))
                .apply(WordBags.toCounts()))
        .empty();
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void countsHaveSixtyFourBitsAndRareWordsCanGo() {
    long large = 3_000_000_000L;
    PAssert.that(
            pipeline
                .apply(
                    Create.of(kv("a", large), kv("a", large), kv("b", 1), kv("b", 1), kv("c", 1)))
                .apply(WordBags.packCounts())
                .apply(CountWords.create().withMinCount(2))
                .apply(WordBags.toCounts()))
        .containsInAnyOrder(kv("a", 2 * large), kv("b", 2));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void phrasesStayInsideAnElementAndEndInNoStopWord() {
    PAssert.that(
            pipeline
                .apply(Create.of("the end of\ntime now", "end of time", "end of", "time"))
                .apply(UNICODE.withNgrams(3).packingLines())
                .apply(RemoveStopWords.of(Language.ENGLISH))
                .apply(CountWords.create())
                .apply(WordBags.toCounts()))
        .containsInAnyOrder(kv("end of time", 2));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void scoresSeeAllShardsAndAllSplitsOfADocument() throws IOException {
    String first = file("a", "x x x y");
    String second = file("b", "y");
    PCollection<WordBag> bags =
        pipeline
            .apply(ReadText.from(first, second, file("c", "")).withSplitSize(2))
            .apply(UNICODE.withDocuments());
    double inOne = 1 + StrictMath.log(4 / 2.0);
    double inTwo = 1 + StrictMath.log(4 / 3.0);

    PAssert.that(scores("Pooled", bags, CountWords.create()))
        .containsInAnyOrder(
            new WordScore("", "x", 3, 1, 0.6, 1, 3 * inOne),
            new WordScore("", "y", 2, 2, 0.4, 2, 2 * inTwo));
    PAssert.that(scores("Apart", bags, CountWords.create().perDocument()))
        .containsInAnyOrder(
            new WordScore(first, "x", 3, 1, 0.75, 1, 3 * inOne),
            new WordScore(first, "y", 1, 2, 0.25, 2, inTwo),
            new WordScore(second, "y", 1, 1, 1, 2, inTwo));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void stepsInAnUnusualOrderAddUpFirst() {
    PCollection<WordBag> words =
        pipeline
            .apply(Create.of("run", "runs", "running", "cat", "cat", "the cat"))
            .apply(WordBags.packWords())
            .apply(RemoveStopWords.of(Language.ENGLISH));
    PCollection<WordBag> stems =
        words.apply(CountWords.create().withShards(2)).apply(StemWords.in(Language.ENGLISH));

    PAssert.that(stems.apply(TopN.of(1)).apply(ScoreWords.create()).apply(ScoreWords.toScores()))
        .containsInAnyOrder(new WordScore("", "run", 3, 1, 0.6, 0, 3));
    PAssert.that(
            PCollectionList.of(stems)
                .and(words)
                .apply(Flatten.pCollections())
                .apply("Top of both", TopN.of(2))
                .apply(WordBags.toCounts()))
        .containsInAnyOrder(kv("cat", 4), kv("run", 4));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void tiesShareARank() {
    PAssert.that(
            pipeline
                .apply(Create.of(kv("a", 3), kv("b", 2), kv("c", 2), kv("d", 1)))
                .apply(ScoreWords.create().ofCounts()))
        .containsInAnyOrder(
            new WordScore("", "a", 3, 1, 0.375, 0, 3),
            new WordScore("", "b", 2, 2, 0.25, 0, 2),
            new WordScore("", "c", 2, 2, 0.25, 0, 2),
            new WordScore("", "d", 1, 4, 0.125, 0, 1));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void settingsAreCheckedAndDisplayed() {
    assertThatThrownBy(() -> TopN.of(0)).hasMessageContaining("limit is 0");
    assertThatThrownBy(() -> UNICODE.withNgrams(0)).hasMessageContaining("words is 0");
    assertThatThrownBy(() -> StemWords.in(Language.THAI)).hasMessageContaining("thai");
    assertThat(DisplayData.from(CleanTokens.by(Tokenizer.matching("#\\w+")).withNgrams(2)).items())
        .extracting(item -> item.getKey() + "=" + item.getValue())
        .containsExactlyInAnyOrder("tokens=/#\\w+/, lower case", "ngrams=2");
  }

  private static PCollection<WordScore> scores(
      String name, PCollection<WordBag> bags, CountWords count) {
    return bags.apply(name + " counts", count.withShards(4))
        .apply(name + " scores", ScoreWords.create())
        .apply(name + " rows", ScoreWords.toScores());
  }

  private String file(String name, String text) throws IOException {
    Path path = folder.getRoot().toPath().resolve(name);
    return Files.writeString(path, text).toString();
  }

  static KV<String, Long> kv(String word, long count) {
    return KV.of(word, count);
  }
}
