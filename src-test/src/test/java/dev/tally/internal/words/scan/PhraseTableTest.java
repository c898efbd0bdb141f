package dev.tally.internal.words.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.testing.Seeded;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.Test;

/** {@link PhraseTable} against a {@link HashMap}. */
public class PhraseTableTest {
  @Test
  public void countsAsAHashMapDoesWhileItGrowsAndIsDrained() {
    Seeded.forAll(
        30,
        random -> {
          int length = Seeded.oneOf(random, List.of(2, 2, 3, 4, 9, 100));
          PhraseTable table = new PhraseTable(length);
          for (int round = 0; round < 4; round++) {
            Map<List<Integer>, Integer> expected = new HashMap<>();
            int words = Seeded.oneOf(random, List.of(2, 50, Integer.MAX_VALUE));
            int most = Seeded.oneOf(random, List.of(3, 20_000 / length));
            for (int batch = random.nextInt(4); batch > 0; batch--) {
              int[] starts = random.ints(random.nextInt(most), 0, most).toArray();
              int[] ids = random.ints(most + length, 1, words).toArray();
              table.countAll(ids, starts, starts.length);
              for (int start : starts) {
                expected.merge(phrase(ids, start, length), 1, Integer::sum);
              }
            }
            assertThat(drain(table, length)).isEqualTo(expected);
          }
        });
  }

  private static Map<List<Integer>, Integer> drain(PhraseTable table, int length) {
    Map<List<Integer>, Integer> content = new HashMap<>();
    table.drainTo((ids, counts, phrases) -> {
      for (int at = 0; at < phrases; at++) {
        assertThat(content.put(phrase(ids, at * length, length), counts[at])).isNull();
      }
    });
    return content;
  }

  private static List<Integer> phrase(int[] ids, int start, int length) {
    return Arrays.stream(ids, start, start + length).boxed().toList();
  }
}
