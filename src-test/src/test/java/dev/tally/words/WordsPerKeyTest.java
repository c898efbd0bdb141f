package dev.tally.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.internal.beam.Steps;
import dev.tally.testing.Seeded;
import dev.tally.words.rules.StopList;
import dev.tally.words.rules.TokenRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.PipelineResult;
import org.apache.beam.sdk.coders.KvCoder;
import org.apache.beam.sdk.coders.ListCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.coders.VarIntCoder;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestStream;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.Flatten;
import org.apache.beam.sdk.transforms.windowing.AfterPane;
import org.apache.beam.sdk.transforms.windowing.Repeatedly;
import org.apache.beam.sdk.transforms.windowing.Sessions;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.joda.time.Duration;
import org.junit.Test;

public class WordsPerKeyTest {
  private static final String[] WORDS = "run ,cat ,cats ,the ,ox ,dog ,é ".split(",");
  private static final CleanTokens UNICODE = CleanTokens.by(TokenRule.UNICODE);
  private static final Queue<String> PANES = new ConcurrentLinkedQueue<>();

  @Test
  public void agreesWithCountingEachKeyAlone() {
    Seeded.forAll(
        4,
        random -> {
          int length = 1 + random.nextInt(3);
          // Padding makes the lines of one bundle more than the packer holds at once.
          String padding = " ".repeat(random.nextBoolean() ? 0 : 20_000);
          List<KV<Integer, String>> lines = new ArrayList<>();
          Map<Integer, Map<String, Long>> plain = new HashMap<>();
          for (int line = 0; line < 150; line++) {
            int key = random.nextInt(1 + line / 4) - 3;
            String text = "cat " + Seeded.text(random, 12, WORDS);
            lines.add(KV.of(key, text + padding));
            PlainWords.count(text, length, one -> List.of(one.split(" ")))
                .forEach((phrase, count) -> {
                  if (!phrase.matches("the|the .*|.* the")) {
                    plain
                        .computeIfAbsent(key, none -> new TreeMap<>())
                        .merge(phrase, count, Long::sum);
                  }
                });
          }
          List<KV<Integer, KV<String, Long>>> counts = new ArrayList<>();
          List<KV<Integer, List<KV<String, Long>>>> tops = new ArrayList<>();
          plain.forEach((key, words) -> {
            List<KV<String, Long>> ranked = new ArrayList<>();
            words.forEach((word, count) -> ranked.add(KV.of(word, count)));
            ranked.sort((one, other) -> Long.compare(other.getValue(), one.getValue()));
            ranked.forEach(word -> counts.add(KV.of(key, word)));
            tops.add(KV.of(key, ranked.stream().limit(3).toList()));
          });
          CleanTokens tokens = UNICODE.withNgrams(length);
          WordsPerKey words =
              WordsPerKey.from(random.nextBoolean() ? tokens : tokens.withTableBudget(1))
                  .then(RemoveStopWords.of(StopList.of("the")))
                  .withShards(1 + random.nextInt(4));

          Pipeline pipeline = Pipeline.create();
          PCollection<KV<Integer, String>> input =
              pipeline
                  .apply(
                      Create.<List<KV<Integer, String>>>of(List.of(lines))
                          .withCoder(
                              ListCoder.of(KvCoder.of(VarIntCoder.of(), StringUtf8Coder.of()))))
                  .apply(Flatten.iterables());
          PAssert.that(input.apply(words.counts())).containsInAnyOrder(counts);
          PAssert.that(input.apply(words.top(3))).containsInAnyOrder(tops);
          assertThat(pipeline.run().waitUntilFinish()).isEqualTo(PipelineResult.State.DONE);
        });
  }

  @Test
  public void accumulatingPanesGiveEachKeysWordsSoFar() {
    Pipeline pipeline = Pipeline.create();
    PCollection<KV<Integer, List<KV<String, Long>>>> best =
        pipeline
            .apply(
                TestStream.create(KvCoder.of(VarIntCoder.of(), StringUtf8Coder.of()))
                    .addElements(KV.of(1, "a a b"))
                    .addElements(KV.of(1, "b b"))
                    .advanceWatermarkToInfinity())
            .apply(
                Window.<KV<Integer, String>>configure()
                    .triggering(Repeatedly.forever(AfterPane.elementCountAtLeast(1)))
                    .accumulatingFiredPanes())
            .apply(WordsPerKey.from(UNICODE).withShards(1).top(1));

    best.apply(Steps.forEach(top -> PANES.add(top.toString())));
    pipeline.run().waitUntilFinish();

    assertThat(PANES).containsOnly("KV{1, [KV{a, 2}]}", "KV{1, [KV{b, 3}]}");
  }

  @Test
  public void refusesKeysThatCannotBeCompared() {
    PCollection<KV<Double, String>> lines = Pipeline.create().apply(Create.of(KV.of(1.0, "a")));

    assertThatThrownBy(() -> lines.apply(WordsPerKey.from(UNICODE).counts()))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("must be deterministic");
  }

  @Test
  public void refusesSessionsWhosePanesAccumulate() {
    PCollection<KV<Integer, String>> lines =
        Pipeline.create()
            .apply(Create.of(KV.of(1, "a")))
            .apply(
                Window.<KV<Integer, String>>into(Sessions.withGapDuration(Duration.millis(10)))
                    .triggering(Repeatedly.forever(AfterPane.elementCountAtLeast(1)))
                    .withAllowedLateness(Duration.ZERO)
                    .accumulatingFiredPanes());

    assertThatThrownBy(() -> lines.apply(WordsPerKey.from(UNICODE).top(1)))
        .hasMessageContaining("discardingFiredPanes()");
  }
}
