package dev.tally.internal.keyed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.InputPlan;
import dev.tally.input.ReadText;
import dev.tally.input.Totals.Count;
import dev.tally.internal.words.bags.WordAggregator;
import dev.tally.internal.words.scan.BagFiller;
import dev.tally.words.rules.TokenRule;
import dev.tally.words.rules.Tokenizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ReceiptsTest {
  private static final int SHARDS = 3;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aShardNeedsEveryBagOfAPieceToMakeItWhole() throws IOException {
    List<String> words = IntStream.range(0, 50_000).mapToObj(n -> "w" + n).toList();
    Path file = Files.write(folder.newFile().toPath(), words);
    List<List<Long>> receipts = Stream.<List<Long>>generate(ArrayList::new).limit(SHARDS).toList();
    try (InputPlan plan = ReadText.from(file.toString()).plan()) {
      new BagFiller(
              new BagFiller.Settings(Tokenizer.of(TokenRule.UNICODE), 1, false, 1),
              bag ->
                  WordAggregator.scatter(
                      bag,
                      SHARDS,
                      part -> receipts.get(part.shard()).add(part.totals().get(Count.RECEIPTS))))
          .fillFrom(plan.pieces().get(0));
    }
    for (List<Long> ofShard : receipts) {
      assertThat(ofShard).hasSizeGreaterThan(1).allMatch(worth -> worth > 0);
      assertThat(ofShard.stream().mapToLong(Long::longValue).sum()).isEqualTo(Receipts.WHOLE_PIECE);
    }
  }
}
