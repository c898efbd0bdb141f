package dev.tally.cli;

import dev.tally.jobs.WordRows;
import dev.tally.jobs.WordRows.Measure;
import dev.tally.jobs.WordRows.Order;
import dev.tally.jobs.WordsJob;
import dev.tally.results.UsageException;
import dev.tally.words.CleanTokens;
import dev.tally.words.CountWords;
import dev.tally.words.RemoveShortWords;
import dev.tally.words.RemoveStopWords;
import dev.tally.words.StemWords;
import dev.tally.words.TopN;
import dev.tally.words.rules.Language;
import dev.tally.words.rules.StopList;
import dev.tally.words.rules.Tokenizer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tally words}. */
@Command(
    name = "words",
    description = "Count words. Gives word and count, by count descending, then word.",
    footer = {
      "  tally words book.txt --stopWords=english --top=15",
      "  tally words 'logs/*.gz' --tokens=whitespace --output=counts.tsv",
      "  tally words letters/ --byFile --ngrams=2 --with=tfidf --top=5",
      "",
      "Beam's own options pass through: --runner=SparkRunner|FlinkRunner, --parallelism=N, ..."
    })
final class WordsCommand extends JobCommand {
  @Mixin private final TokenOptions tokens = new TokenOptions();

  @Option(
      names = "--stopWords",
      split = ",",
      paramLabel = "LIST",
      description = "Words to leave out: languages such as english, and files of one word a line.")
  private List<String> stopWords = new ArrayList<>();

  @Option(names = "--top", paramLabel = "N", description = "Only the N most frequent.")
  private @Nullable Integer top;

  @Option(names = "--sort", paramLabel = "count|word", description = "The order. Default: count.")
  private String sort = "count";

  @Option(names = "--ngrams", paramLabel = "N", description = "Count phrases of N words.")
  private int ngrams = 1;

  @Option(names = "--stem", paramLabel = "LANGUAGE", description = "Count stems, not words.")
  private @Nullable String stem;

  @Option(names = "--minCount", paramLabel = "N", description = "Leave out rarer words.")
  private long minCount = 1;

  @Option(names = "--minLength", paramLabel = "N", description = "Leave out shorter words.")
  private int minLength = 1;

  @Option(names = "--byFile", description = "Count in each file apart; --top applies to each.")
  private boolean byFile;

  @Option(
      names = "--with",
      split = ",",
      paramLabel = "COLUMN",
      description = "Extra columns: rank, share, files, tfidf.")
  private List<String> with = new ArrayList<>();

  @Override
  PreparedJob prepare() throws IOException {
    requireWithin("--top", top().orElse(1), 1, Integer.MAX_VALUE);
    requireWithin("--ngrams", ngrams, 1, CleanTokens.LONGEST_PHRASE);
    requireWithin("--minCount", minCount, 0, Long.MAX_VALUE);
    requireWithin("--minLength", minLength, 0, Integer.MAX_VALUE);
    Tokenizer tokenizer = tokens.tokenizer();
    WordRows rows = rows();
    CleanTokens clean = CleanTokens.by(tokenizer).withNgrams(ngrams);
    boolean needsDocuments = byFile || rows.measures().stream().anyMatch(Measure::needsDocuments);
    Optional<StemWords> stems = Optional.ofNullable(stem).map(WordsCommand::stemWords);
    StopList stopList = StopLists.read(stopWords, filesRead).spelledAs(tokenizer);
    return (plan, shards) ->
        new WordsJob(
            tokenizer,
            needsDocuments ? clean.withDocuments() : clean,
            RemoveStopWords.of(stopList),
            stems,
            RemoveShortWords.below(minLength),
            count(),
            shards.ofWords(ngrams),
            Optional.ofNullable(top).map(TopN::of),
            rows);
  }

  @Override
  boolean readsTables() {
    return false;
  }

  @Override
  OptionalInt top() {
    return top == null ? OptionalInt.empty() : OptionalInt.of(top);
  }

  private CountWords count() {
    CountWords count = CountWords.create().withMinCount(minCount);
    return byFile ? count.perDocument() : count;
  }

  private WordRows rows() {
    List<Measure> measures =
        with.stream()
            .map(name -> Spelling.choose("--with", name, List.of(Measure.values())))
            .distinct()
            .toList();
    Order order = Spelling.choose("--sort", sort, List.of(Order.values()));
    return new WordRows(byFile, order, measures, ngrams > 1 ? "phrase" : "word");
  }

  private static StemWords stemWords(String name) {
    List<Language> known = Stream.of(Language.values()).filter(Language::hasStemmer).toList();
    return StemWords.in(Spelling.choose("--stem", name, known));
  }

  private static void requireWithin(String option, long value, long least, long most) {
    if (value < least || value > most) {
      String bound = value < least ? "at least " + least : "at most " + most;
      throw new UsageException(option + " must be " + bound + ", not " + value + ".");
    }
  }
}
