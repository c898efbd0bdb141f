package dev.tally.internal.words.scan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UCharacter;
import dev.tally.input.ReadText;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.internal.words.bags.Section;
import dev.tally.internal.words.bags.WordAggregator;
import dev.tally.internal.words.scan.BagFiller.Settings;
import dev.tally.testing.Seeded;
import dev.tally.words.PlainWords;
import dev.tally.words.WordBagCoder;
import dev.tally.words.WordBags;
import dev.tally.words.bags.WordBag;
import dev.tally.words.rules.TokenRule;
import dev.tally.words.rules.Tokenizer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.beam.sdk.util.CoderUtils;
import org.apache.beam.sdk.values.KV;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** From real files to counted shards, at random split sizes, budgets and numbers of shards. */
public class BagFillerTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void wordsAndPhrasesOfEveryRuleMatchTheOracle() {
    Seeded.forAll(
        250,
        random -> {
          TokenRule rule = Seeded.oneOf(random, List.of(TokenRule.values()));
          check(
              random,
              Tokenizer.of(rule).withLowerCase(true),
              line -> PlainWords.words(line, rule, true, Locale.ROOT));
        });
  }

  @Test
  public void matchesOfAPatternAreLowerCasedAfterwards() {
    String regex = "\\p{Lu}\\w*";
    Seeded.forAll(
        80,
        random ->
            check(
                random,
                Tokenizer.matching(regex),
                line ->
                    PlainWords.matches(regex, Pattern.UNICODE_CHARACTER_CLASS, line).stream()
                        .map(match -> UCharacter.toLowerCase(Locale.ROOT, match))
                        .toList()));
  }

  @Test
  public void aFullTableIsPassedOn() throws Exception {
    List<WordBag> bags = new ArrayList<>();
    BagFiller filler =
        new BagFiller(new Settings(Tokenizer.of(TokenRule.UNICODE), 1, false, 10_000), bags::add);
    for (int word = 0; word < 50_000; word++) {
      filler.add("w" + word);
    }
    assertThat(bags).hasSizeGreaterThan(5);
  }

  @Test
  public void wordsThatGoPastTheTableStayWithTheirDocument() throws Exception {
    String ids = IntStream.range(0, 300_000).mapToObj(n -> "id" + n).collect(joining(" "));
    Path input = folder.newFolder().toPath();
    Files.writeString(input.resolve("a"), ids + " id299999 ID299999");
    Files.writeString(input.resolve("b"), "id299999");
    WordAggregator sum = new WordAggregator(false, 1);
    Settings settings = new Settings(Tokenizer.of(TokenRule.UNICODE), 1, true, 0);

    for (TextPiece piece : ReadText.from(input.toString()).withSplitSize(1 << 30).plan().pieces()) {
      new BagFiller(settings, bag -> sum.add(bag.toParcel())).fillFrom(piece);
    }

    List<Section> documents = sum.finish(0, Totals.NONE).sections();
    assertThat(documents).extracting(Section::words).containsExactly(300_002L, 1L);
    assertThat(WordBags.counts(WordBag.of(documents.get(0)), Integer.MAX_VALUE))
        .hasSize(300_000)
        .endsWith(KV.of("id299999", 3L));
  }

  private void check(Random random, Tokenizer tokenizer, Function<String, List<String>> oracle)
      throws Exception {
    int length = Seeded.oneOf(random, List.of(1, 1, 2, 3, 5));
    Path input = folder.newFolder().toPath();
    Map<String, Long> expected = new TreeMap<>();
    for (int file = random.nextInt(3); file >= 0; file--) {
      String text = PlainWords.randomText(random, random.nextInt(400));
      Files.writeString(input.resolve("in" + file), text);
      PlainWords.count(text, length, oracle).forEach((k, n) -> expected.merge(k, n, Long::sum));
    }
    long budget = Seeded.oneOf(random, List.of(1L, 500L, 0L));
    Settings settings = new Settings(tokenizer, length, random.nextBoolean(), budget);
    int shards = 1 + random.nextInt(5);
    Map<Integer, WordAggregator> sums = new TreeMap<>();
    ReadText read = ReadText.from(input.toString()).withSplitSize(1 + random.nextInt(300));
    for (TextPiece piece : read.plan().pieces()) {
      List<WordBag> parts = new ArrayList<>();
      new BagFiller(
              settings,
              bag -> WordAggregator.scatter(bag, shards, part -> parts.add(WordBag.of(part))))
          .fillFrom(piece);
      for (WordBag part : parts) {
        WordBag shuffled = CoderUtils.clone(WordBagCoder.of(), part);
        assertThat(shuffled).isEqualTo(part);
        sums.computeIfAbsent(part.shard(), shard -> new WordAggregator(true, 1))
            .add(shuffled.toParcel());
      }
    }
    Map<String, Long> actual = new TreeMap<>();
    sums.forEach((shard, sum) -> {
      for (KV<String, Long> word :
          WordBags.counts(sum.finish(shard, Totals.NONE), Integer.MAX_VALUE)) {
        assertThat(actual.put(word.getKey(), word.getValue())).as("a word twice").isNull();
      }
    });
    assertThat(actual).isEqualTo(expected);
  }
}
