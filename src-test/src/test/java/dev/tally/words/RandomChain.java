package dev.tally.words;

import dev.tally.input.ReadText;
import dev.tally.internal.beam.Steps;
import dev.tally.internal.words.rules.Stemmer;
import dev.tally.testing.Seeded;
import dev.tally.words.PlainCounts.Group;
import dev.tally.words.PlainCounts.Sighting;
import dev.tally.words.bags.WordBag;
import dev.tally.words.rules.Language;
import dev.tally.words.rules.StopList;
import dev.tally.words.rules.TokenRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.coders.StringUtf8Coder;
import org.apache.beam.sdk.transforms.Create;
import org.apache.beam.sdk.transforms.Flatten;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.Reify;
import org.apache.beam.sdk.transforms.windowing.FixedWindows;
import org.apache.beam.sdk.transforms.windowing.GlobalWindows;
import org.apache.beam.sdk.transforms.windowing.IntervalWindow;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.values.KV;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.PCollectionList;
import org.apache.beam.sdk.values.TimestampedValue;
import org.joda.time.Duration;
import org.joda.time.Instant;

/** A seeded chain of the public transforms, built beside what the oracle makes of it. */
final class RandomChain {
  private static final String[] WORDS = "run ,runs ,running ,cat ,cats ,the ,ox ,dog ".split(",");
  private static final int WINDOW = 10;

  private record Link(PCollection<WordBag> bags, PlainCounts plain) {}

  final List<String> steps = new ArrayList<>();
  final List<String> expected = new ArrayList<>();

  private final Pipeline pipeline;
  private final int seed;
  private final Random random;
  private final Path folder;
  private final int phraseLength;
  private final boolean windowed;
  private final boolean mostlyDocuments;
  private int texts;
  private int files;

  RandomChain(Pipeline pipeline, int seed, Path folder) {
    this.pipeline = pipeline;
    this.seed = seed;
    this.folder = folder;
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    phraseLength = random.nextInt(4) == 0 ? 2 : 1;
    windowed = random.nextInt(3) == 0;
    mostlyDocuments = !windowed && random.nextBoolean();
  }

  /** Builds the chain, and returns its result as lines that start with the seed. */
  PCollection<String> build() throws IOException {
    Link link = extend(source(), random.nextInt(4));
    if (random.nextInt(3) == 0) {
      Link other = extend(source(), random.nextInt(2));
      PCollectionList<WordBag> both = PCollectionList.of(link.bags()).and(other.bags());
      link =
          new Link(
              both.apply(name("flatten"), Flatten.pCollections()), link.plain().and(other.plain()));
      link = extend(link, random.nextInt(3));
    }
    if (windowed && random.nextInt(3) == 0) {
      link =
          then(
              link,
              "one window",
              Window.into(new GlobalWindows()),
              link.plain().map(one -> one.in(0, "")));
    }
    boolean scored = random.nextBoolean();
    link.plain().lines(scored, files).forEach(line -> expected.add(seed + ": " + line));
    return scored
        ? lines(
            link.bags()
                .apply(name("score"), ScoreWords.create())
                .apply(name("rows"), ScoreWords.toScores()))
        : lines(link.bags().apply(name("counts"), WordBags.toCounts()));
  }

  private Link source() throws IOException {
    CleanTokens clean = CleanTokens.by(TokenRule.UNICODE).withNgrams(phraseLength);
    boolean documents = mostlyDocuments && random.nextInt(8) > 0;
    List<Sighting> sightings = new ArrayList<>();
    List<TimestampedValue<String>> lines = new ArrayList<>();
    List<String> paths = new ArrayList<>();
    for (int index = 0; index < 3; index++) {
      String text = "cat " + Seeded.text(random, 12, WORDS);
      String path = Files.writeString(folder.resolve(seed + "-" + texts++), text).toString();
      String file = documents ? path : "";
      Group group = new Group(windowed ? index / 2 * WINDOW : 0, file);
      PlainWords.count(text, phraseLength, line -> List.of(line.split(" ")))
          .forEach((word, count) -> {
            for (long left = count; left > 0; left--) {
              sightings.add(new Sighting(group, file, word, false));
            }
          });
      lines.add(TimestampedValue.of(text, new Instant(group.window() + index)));
      paths.add(path);
    }
    PlainCounts plain = new PlainCounts(sightings);
    if (documents) {
      files += paths.size();
      ReadText read = ReadText.from(paths.toArray(String[]::new)).withSplitSize(30);
      return new Link(
          pipeline.apply(name("read"), read).apply(name("documents"), clean.withDocuments()),
          plain);
    }
    PCollection<String> text = pipeline.apply(name("lines"), Create.timestamped(lines));
    if (windowed) {
      text = text.apply(name("windows"), Window.into(FixedWindows.of(Duration.millis(WINDOW))));
    }
    if (random.nextInt(3) == 0) {
      return new Link(text.apply(name("packingLines"), clean.packingLines()), plain);
    }
    PCollection<String> words = text.apply(name("ofLines"), clean.ofLines());
    return new Link(
        random.nextBoolean()
            ? words.apply(name("packWords"), WordBags.packWords())
            : words
                .apply(name("ofWords"), count().ofWords())
                .apply(name("packCounts"), WordBags.packCounts()),
        plain);
  }

  private Link extend(Link start, int length) {
    Link link = start;
    for (int left = length; left > 0; left--) {
      link = extend(link);
    }
    return link;
  }

  private Link extend(Link link) {
    PlainCounts plain = link.plain();
    int n = 1 + random.nextInt(3);
    Stemmer stemmer = new Stemmer(Language.ENGLISH);
    return switch (random.nextInt(11)) {
      case 0 ->
          then(
              link,
              "stop",
              RemoveStopWords.of(StopList.of("the", "run")),
              plain.without(List.of("the", "run")::contains));
      case 1 ->
          then(link, "short", RemoveShortWords.below(3), plain.without(word -> word.length() < 3));
      case 2, 3 ->
          then(
              link,
              "stem",
              StemWords.in(Language.ENGLISH),
              plain.map(one -> one.as(stemmer.stem(one.word()), one.hidden())));
      case 4, 5 ->
          then(link, "count from " + n, count().withMinCount(n), plain.pooled().atLeast(n));
      case 6 ->
          then(
              link,
              "perDocument from " + n,
              count().perDocument().withMinCount(n),
              plain.atLeast(n));
      case 7, 8 -> then(link, "top " + n, TopN.of(n), plain.top(n));
      case 9 -> then(link, "score", ScoreWords.create(), plain);
      default -> everydayTop(link, n);
    };
  }

  private Link everydayTop(Link link, int limit) {
    return new Link(
        link.bags()
            .apply(name("toCounts"), WordBags.toCounts())
            .apply(name("top of counts " + limit), TopN.of(limit).ofCounts())
            .apply(name("unlist"), Flatten.iterables())
            .apply(name("packCounts"), WordBags.packCounts()),
        link.plain().pooled().top(limit));
  }

  private CountWords count() {
    return CountWords.create().withShards(1 + random.nextInt(3));
  }

  private Link then(
      Link link,
      String name,
      PTransform<PCollection<WordBag>, PCollection<WordBag>> step,
      PlainCounts plain) {
    return new Link(link.bags().apply(name(name), step), plain);
  }

  private <T> PCollection<String> lines(PCollection<T> rows) {
    String label = seed + ": ";
    return rows.apply(name("reify"), Reify.windows())
        .apply(
            name("spell"),
            Steps.emit(
                StringUtf8Coder.of(),
                (row, out) -> {
                  long window =
                      row.getWindow() instanceof IntervalWindow span ? span.start().getMillis() : 0;
                  Object value =
                      row.getValue() instanceof KV<?, ?> pair
                          ? pair.getKey() + "=" + pair.getValue()
                          : row.getValue();
                  out.accept(label + window + " " + value);
                }));
  }

  private String name(String step) {
    steps.add(step);
    return seed + "." + steps.size() + " " + step;
  }
}
