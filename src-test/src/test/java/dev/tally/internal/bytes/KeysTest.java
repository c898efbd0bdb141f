package dev.tally.internal.bytes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.testing.Seeded;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.Test;

/** {@link KeyTable} and {@link KeyOrder} against the JDK's collections. */
public class KeysTest {
  @Test
  public void tableCountsAsAHashMapDoesAndIsReusable() {
    KeyCounts table = new KeyCounts();
    Seeded.forAll(
        60,
        random -> {
          Map<String, Long> expected = new HashMap<>();
          for (String key : keys(random)) {
            long amount = 1 + random.nextLong(1L << 40);
            byte[] padded = ("x" + key + "y".repeat(random.nextInt(20))).getBytes(ISO_8859_1);
            table.add(padded, 1, 1 + key.length(), amount);
            expected.merge(key, amount, Long::sum);
          }
          assertThat(contentOf(table)).isEqualTo(expected);
          table.clear();
        });
  }

  @Test
  public void frequentKeysOfALargeTableAreCountedExactlyAndNumberedOnce() {
    Seeded.forAll(
        3,
        random -> {
          KeyCounts counts = new KeyCounts();
          KeyIds numbers = new KeyIds();
          Map<String, Long> expected = new HashMap<>();
          Map<Integer, String> expectedById = new HashMap<>();
          for (int batch = 0; batch < 300; batch++) {
            ByteWriter text = new ByteWriter();
            int[] bounds = new int[2 * random.nextInt(2000)];
            List<String> keys = new ArrayList<>();
            for (int at = 0; at < bounds.length; at += 2) {
              int rank = (int) Math.pow(100_000, random.nextDouble());
              keys.add("k".repeat(rank % 14) + rank);
              bounds[at] = text.size();
              bounds[at + 1] = text.put(keys.get(at / 2)).size();
            }
            int[] ids = new int[keys.size()];
            counts.countAll(text.toByteArray(), bounds, 0, bounds.length);
            numbers.find(text.toByteArray(), bounds, ids.length, ids);
            for (int index = 0; index < ids.length; index++) {
              expected.merge(keys.get(index), 1L, Long::sum);
              expectedById.put(ids[index], keys.get(index));
            }
          }
          assertThat(contentOf(counts)).isEqualTo(expected);
          Map<Integer, String> byId = new HashMap<>();
          numbers.forEach((bytes, from, to, id) ->
              byId.put(byId.size(), new String(bytes, from, to - from, ISO_8859_1)));
          assertThat(byId).isEqualTo(expectedById).hasSameSizeAs(expected);
        });
  }

  @Test
  public void idsFollowFirstAppearance() {
    Seeded.forAll(
        20,
        random -> {
          KeyIds table = new KeyIds();
          Map<String, Integer> expected = new HashMap<>();
          for (String key : keys(random)) {
            expected.putIfAbsent(key, expected.size());
            int[] id = new int[1];
            table.find(key.getBytes(ISO_8859_1), new int[] {0, key.length()}, 1, id);
            assertThat(id).containsExactly(expected.get(key));
          }
        });
  }

  @Test
  public void longKeysWithOneSignatureStayApartAndInOrder() {
    byte[] salt = new ByteWriter().putLong(Signature.SALT).toByteArray();
    List<String> keys =
        List.of(
            "one key:" + new String(salt, ISO_8859_1),
            "another:" + new String(salt, ISO_8859_1),
            "z");
    byte[] bytes = String.join("", keys).getBytes(ISO_8859_1);
    assertThat(Signature.longHead(42, bytes, 0, 16))
        .isEqualTo(Signature.longHead(42, bytes, 16, 32));

    KeyIds table = new KeyIds();
    int[] ids = new int[3];
    int[] bounds = {0, 16, 16, 32, 32, 33};
    table.find(bytes, bounds, 1, ids);
    table.find(bytes, bounds, 3, ids);
    List<String> visited = new ArrayList<>();
    table.forEach((key, from, to, id) -> visited.add(new String(key, from, to - from, ISO_8859_1)));
    assertThat(ids).containsExactly(0, 1, 2);
    assertThat(visited).isEqualTo(keys);
  }

  @Test
  public void longKeysThatDifferInAFewDigitsHaveTheirOwnSignatures() {
    Set<Long> heads = new HashSet<>();
    for (int number = 0; number < 10_000; number++) {
      byte[] key =
          "customer-account-%04d-2024-%02d"
              .formatted(number / 12, number % 12)
              .getBytes(ISO_8859_1);
      heads.add(Signature.longHead(0x9E3779B97F4A7C15L, key, 0, key.length));
    }
    assertThat(heads).hasSize(10_000);
  }

  @Test
  public void orderIsAStableSortOfUnsignedBytes() {
    KeyOrder sorter = new KeyOrder();
    Seeded.forAll(
        100,
        random -> {
          List<String> keys = keys(random);
          ByteWriter all = new ByteWriter();
          int[] bounds = new int[2 * keys.size()];
          for (int index = 0; index < keys.size(); index++) {
            bounds[2 * index] = all.size();
            bounds[2 * index + 1] = all.put(keys.get(index).getBytes(ISO_8859_1)).size();
          }
          int[] expected =
              IntStream.range(0, keys.size())
                  .boxed()
                  .sorted(Comparator.comparing(keys::get))
                  .mapToInt(index -> index)
                  .toArray();
          assertThat(
                  Arrays.copyOf(sorter.sort(all.toByteArray(), bounds, keys.size()), keys.size()))
              .isEqualTo(expected);
        });
  }

  @Test
  public void numbersSurviveWritingAndSortAsNumbers() {
    Seeded.forAll(
        2000,
        random -> {
          long first = random.nextLong() >>> (1 + random.nextInt(63));
          long second = random.nextLong() >>> (1 + random.nextInt(63));
          int order = Long.compare(first, second);
          assertThat(sign(new ByteWriter().putOrdered(first), new ByteWriter().putOrdered(second)))
              .isEqualTo(order);
          assertThat(
                  sign(
                      new ByteWriter().putOrderedDescending(first),
                      new ByteWriter().putOrderedDescending(second)))
              .isEqualTo(-order);
          ByteReader in =
              new ByteReader(new ByteWriter(0).putVarLong(first).putVarLong(-second).toByteArray());
          assertThat(new long[] {in.varLong(), in.varLong()}).containsExactly(first, -second);
          for (long number : List.of(first, -second)) {
            int width = ByteWriter.signedWidth(number);
            byte[] written = new ByteWriter(0).putSigned(number, width).toByteArray();
            assertThat(new ByteReader(written).signed(written.length)).isEqualTo(number);
          }
          assertThat(new ByteWriter(0).putDecimal(first).putDecimal(-second))
              .hasToString(first + "" + -second);
        });
  }

  private static Map<String, Long> contentOf(KeyCounts table) {
    Map<String, Long> content = new HashMap<>();
    table.forEach((bytes, from, to, value) ->
        assertThat(content.put(new String(bytes, from, to - from, ISO_8859_1), value))
            .as("a key twice")
            .isNull());
    return content;
  }

  private static int sign(ByteWriter left, ByteWriter right) {
    return Integer.signum(Arrays.compareUnsigned(left.toByteArray(), right.toByteArray()));
  }

  /** Keys around the inline length, with shared beginnings, NUL and high bytes. */
  private static List<String> keys(Random random) {
    List<String> keys = new ArrayList<>();
    String shared = "k".repeat(Seeded.oneOf(random, List.of(0, 0, 5, 12, 28, 44, 120)));
    for (int left = random.nextInt(random.nextBoolean() ? 3000 : 30); left > 0; left--) {
      StringBuilder key = new StringBuilder(random.nextInt(4) == 0 ? "" : shared);
      random.ints(random.nextInt(7), 0, 4).forEach(pick -> key.append("\0abÿ".charAt(pick)));
      keys.add(key.toString());
    }
    return keys;
  }
}
