package dev.tally.words;

import static dev.tally.words.WordsTransformTest.kv;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.input.ReadText;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.words.chains.ChainCheck;
import dev.tally.words.bags.WordBag;
import dev.tally.words.rules.Language;
import dev.tally.words.rules.TokenRule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.runners.TransformHierarchy.Node;
import org.apache.beam.sdk.transforms.Count;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.Flatten;
import org.apache.beam.sdk.transforms.GroupByKey;
import org.apache.beam.sdk.transforms.windowing.AfterPane;
import org.apache.beam.sdk.transforms.windowing.FixedWindows;
import org.apache.beam.sdk.transforms.windowing.Repeatedly;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PCollectionList;
import org.joda.time.Duration;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Every chain of the word transforms gives the right result, or is refused before it runs. */
public class ChainsTest {
  private static final int CHAINS = 30;
  private static final CleanTokens UNICODE = CleanTokens.by(TokenRule.UNICODE);
  private static final Queue<String> RESULTS = new ConcurrentLinkedQueue<>();

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void randomChainsAgreeWithTheOracle() throws IOException {
    for (int batch = 0; batch < Integer.getInteger("tally.trials", 1); batch++) {
      Pipeline pipeline = Pipeline.create();
      List<RandomChain> chains = new ArrayList<>();
      List<Integer> seeds = new ArrayList<>();
      for (int seed = batch * CHAINS; seed < (batch + 1) * CHAINS; seed++) {
        if (isAccepted(seed)) {
          RandomChain chain = new RandomChain(pipeline, seed, folder.getRoot().toPath());
          chain.build().apply("Keep " + seed, Steps.forEach(line -> RESULTS.add(line)));
          chains.add(chain);
          seeds.add(seed);
        }
      }
      RESULTS.clear();
      pipeline.run().waitUntilFinish();

      assertThat(chains).hasSizeGreaterThan(CHAINS / 3);
      for (int index = 0; index < chains.size(); index++) {
        String label = seeds.get(index) + ": ";
        assertThat(RESULTS.stream().filter(line -> line.startsWith(label)))
            .as(label + chains.get(index).steps)
            .containsExactlyInAnyOrderElementsOf(chains.get(index).expected);
      }
    }
  }

  @Test
  public void theUsualOrderTakesNoFurtherShuffle() throws IOException {
    PCollection<WordBag> counts = documents(Pipeline.create()).apply(CountWords.create());
    counts.apply(ScoreWords.create()).apply(TopN.of(1)).apply(ScoreWords.toScores());
    assertThat(shuffles(counts.getPipeline())).isEqualTo(1 + 2 + 1);

    Pipeline everyday = Pipeline.create();
    text(everyday).apply(CountWords.create().ofWords()).apply(TopN.of(1).ofCounts());
    assertThat(shuffles(everyday)).isEqualTo(1 + 1);
  }

  @Test
  public void perDocumentNeedsDocumentsOnEveryBranch() throws IOException {
    CountWords apart = CountWords.create().perDocument();
    assertThatThrownBy(() -> text(Pipeline.create()).apply(apart.ofWords()))
        .hasMessageContaining("withDocuments()");

    Pipeline pipeline = Pipeline.create();
    flatten(documents(pipeline), text(pipeline).apply(WordBags.packWords())).apply(apart);
    assertThatThrownBy(pipeline::run).hasMessageContaining("withDocuments()");
  }

  @Test
  public void documentsThatComeTwiceAreNotScored() throws IOException {
    PCollection<WordBag> bags = documents(Pipeline.create());
    flatten(bags, bags).apply(ScoreWords.create());
    assertThatThrownBy(bags.getPipeline()::run).hasMessageContaining("each document once");
  }

  @Test
  public void windowsComeBeforePacking() {
    assertRefused(
        "Apply Window.into before",
        text ->
            text.apply(UNICODE.packingLines())
                .apply(Window.into(FixedWindows.of(Duration.millis(10))))
                .apply(CountWords.create()));
  }

  @Test
  public void scoresNeedTheirTotal() {
    assertRefused(
        "Apply ScoreWords before",
        text ->
            text.apply(CountWords.create().withMinCount(2).ofWords())
                .apply(ScoreWords.create().ofCounts()));
    assertRefused(
        "Apply ScoreWords.create()",
        text -> {
          PCollection<WordBag> bags = text.apply(WordBags.packWords());
          flatten(bags, bags).apply(ScoreWords.toScores());
        });
  }

  @Test
  public void runningTotalsAreNeverAddedUp() {
    Window<String> early =
        Window.<String>configure()
            .triggering(Repeatedly.forever(AfterPane.elementCountAtLeast(1)))
            .accumulatingFiredPanes();
    assertRefused(
        "discardingFiredPanes()",
        text ->
            text.apply(early)
                .apply(WordBags.packWords())
                .apply(CountWords.create())
                .apply(StemWords.in(Language.ENGLISH))
                .apply(TopN.of(1)));
    assertRefused(
        "one pane",
        text -> text.apply(early).apply(WordBags.packWords()).apply(ScoreWords.create()));
    assertRefused(
        "Sum.longsPerKey()",
        text ->
            text.apply(early)
                .apply(Steps.emit(WordBags.COUNT_CODER, (word, out) -> out.accept(kv(word, 1))))
                .apply(TopN.of(1).ofCounts()));

    Pipeline pipeline = Pipeline.create();
    text(pipeline)
        .apply(early)
        .apply(Count.perElement())
        .apply(TopN.of(1).ofCounts())
        .apply(Steps.forEach(best -> RESULTS.add(best.toString())));
    RESULTS.clear();
    pipeline.run().waitUntilFinish();
    assertThat(RESULTS).contains("[KV{a, 3}]").allMatch(best -> best.matches(".*, [123]}]"));
  }

  @Test
  public void discardingPanesLoseNoCount() {
    Pipeline pipeline = Pipeline.create();
    pipeline
        .apply(Create.of(Collections.nCopies(50, "a")))
        .apply(
            Window.<String>configure()
                .triggering(Repeatedly.forever(AfterPane.elementCountAtLeast(1)))
                .discardingFiredPanes())
        .apply(CountWords.create().ofWords())
        .apply(TopN.of(1).ofCounts())
        .apply(Steps.forEach(best -> best.forEach(top -> RESULTS.add(top.getValue().toString()))));
    RESULTS.clear();
    pipeline.run().waitUntilFinish();
    assertThat(RESULTS.stream().mapToInt(Integer::parseInt).sum()).isEqualTo(50);
  }

  private boolean isAccepted(int seed) throws IOException {
    Pipeline alone = Pipeline.create();
    try {
      new RandomChain(alone, seed, folder.getRoot().toPath()).build();
      ChainCheck.check(alone);
      return true;
    } catch (IllegalArgumentException e) {
      assertThat(e).hasMessageMatching("(ScoreWords cannot tell|perDocument\\(\\) is given).*");
      return false;
    }
  }

  private static void assertRefused(String fix, Consumer<PCollection<String>> chain) {
    Pipeline pipeline = Pipeline.create();
    assertThatThrownBy(
            () -> {
              chain.accept(text(pipeline));
              pipeline.run();
            })
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(fix);
  }

  private static PCollection<String> text(Pipeline pipeline) {
    return pipeline.apply(Create.of("a", "a", "a", "b"));
  }

  private PCollection<WordBag> documents(Pipeline pipeline) throws IOException {
    Path file = folder.newFile().toPath();
    return pipeline.apply(ReadText.from(file.toString())).apply(UNICODE.withDocuments());
  }

  private static PCollection<WordBag> flatten(
      PCollection<WordBag> one, PCollection<WordBag> other) {
    return PCollectionList.of(one).and(other).apply(Flatten.pCollections());
  }

  private static long shuffles(Pipeline pipeline) {
    List<Node> shuffles = new ArrayList<>();
    pipeline.traverseTopologically(
        new Pipeline.PipelineVisitor.Defaults() {
          @Override
          public void visitPrimitiveTransform(Node node) {
            if (node.getTransform() instanceof GroupByKey
                && !node.getFullName().startsWith("ReadText")) {
              shuffles.add(node);
            }
          }
        });
    return shuffles.size();
  }
}
