package dev.tally.words;

import dev.tally.words.rules.Language;
import dev.tally.words.rules.TokenRule;
import java.util.List;
import org.apache.beam.sdk.coders.KvCoder;
import org.apache.beam.sdk.coders.NullableCoder;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.testing.PAssert;
import org.apache.beam.sdk.testing.TestPipeline;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.windowing.FixedWindows;
import org.apache.beam.sdk.transforms.windowing.IntervalWindow;
import org.apache.beam.sdk.transforms.windowing.Sessions;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TimestampedValue;
import org.joda.time.Duration;
import org.joda.time.Instant;
import org.junit.Rule;
import org.junit.Test;

public class WordsPerKeyTransformTest {
  private static final WordsPerKey WORDS =
      WordsPerKey.from(CleanTokens.by(TokenRule.UNICODE)).withShards(3);
  private static final Duration TEN = Duration.millis(10);

  @Rule public final TestPipeline pipeline = TestPipeline.create();

  @Test
  public void countsEachKeysStems() {
    PCollection<KV<String, String>> lines =
        pipeline.apply(
            Create.of(
                    KV.of("ü", "The cats, a CAT"),
                    KV.of("", "cat and ox"),
                    KV.of((String) null, "dog"),
                    KV.of("silent", "the"),
                    KV.of("ü", "dogs"))
                .withCoder(
                    KvCoder.of(NullableCoder.of(StringUtf8Coder.of()), StringUtf8Coder.of())));
    WordsPerKey stems =
        WORDS
            .then(RemoveStopWords.of(Language.ENGLISH))
            .then(StemWords.in(Language.ENGLISH))
            .then(RemoveShortWords.below(3));

    PAssert.that(lines.apply(stems.counts()))
        .containsInAnyOrder(
            KV.of("ü", KV.of("cat", 2L)),
            KV.of("ü", KV.of("dog", 1L)),
            KV.of("", KV.of("cat", 1L)),
            KV.of(null, KV.of("dog", 1L)));
    PAssert.that(lines.apply(stems.top(1)))
        .containsInAnyOrder(top("ü", "cat", 2), top("", "cat", 1), top(null, "dog", 1));
    pipeline.run().waitUntilFinish();
  }

  @Test
  public void eachWindowAndEachKeysSessionHasItsOwnTop() {
    PCollection<KV<Long, String>> lines =
        pipeline.apply(
            Create.timestamped(
                at(0, 1, "a b"), at(8, 2, "c c"), at(16, 1, "d"), at(17, 2, "c e"), at(3, 1, "b")));

    PCollection<KV<Long, List<KV<String, Long>>>> fixed =
        lines.apply("Fixed", Window.into(FixedWindows.of(TEN))).apply("In windows", WORDS.top(1));
    PCollection<KV<Long, List<KV<String, Long>>>> sessions =
        lines
            .apply("Sessions", Window.into(Sessions.withGapDuration(TEN)))
            .apply("In sessions", WORDS.top(1));

    PAssert.that(fixed).inWindow(span(0, 10)).containsInAnyOrder(top(1L, "b", 2), top(2L, "c", 2));
    PAssert.that(fixed).inWindow(span(10, 20)).containsInAnyOrder(top(1L, "d", 1), top(2L, "c", 1));
    PAssert.that(sessions).containsInAnyOrder(top(1L, "b", 2), top(1L, "d", 1), top(2L, "c", 3));
    PAssert.that(sessions).inWindow(span(8, 27)).containsInAnyOrder(top(2L, "c", 3));
    pipeline.run().waitUntilFinish();
  }

  private static <K> KV<K, List<KV<String, Long>>> top(K key, String word, long count) {
    return KV.of(key, List.of(KV.of(word, count)));
  }

  private static TimestampedValue<KV<Long, String>> at(long time, long key, String line) {
    return TimestampedValue.of(KV.of(key, line), new Instant(time));
  }

  private static IntervalWindow span(long from, long to) {
    return new IntervalWindow(new Instant(from), new Instant(to));
  }
}
