package dev.tally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/**
 * Runs the usual jobs on made-up input, in the folder that its argument names. The launcher has the
 * JVM record which classes they load and which methods grow hot, as its ahead-of-time cache.
 */
public final class Training {
  private static final int LINES = 100_000;
  private static final List<String> ENDINGS =
      List.of(" ", " ", " ", " ", ", ", ". ", "'s ", "é ", "’s ", "ж ");

  private Training() {}

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    Random random = new Random(0);
    String text = Files.writeString(folder.resolve("text.txt"), text(random)).toString();
    String table = Files.writeString(folder.resolve("table.csv"), table(random)).toString();
    run("words", text, "--stopWords=english", "--top=15");
    run("words", text, "--output=" + folder.resolve("counts.tsv"));
    run("maxmin", table, "--format=table");
    System.exit(0);
  }

  private static void run(String... args) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    int status =
        Main.run(
            args, new Console(nowhere, new PrintStream(System.err, true, UTF_8), false, false));
    if (status != 0) {
      System.exit(status);
    }
  }

  private static String text(Random random) {
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < LINES; line++) {
      for (int words = random.nextInt(16); words > 0; words--) {
        text.append(word(random, 100_000)).append(ENDINGS.get(random.nextInt(ENDINGS.size())));
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static String table(Random random) {
    StringBuilder table = new StringBuilder("name,price,count\n");
    for (int line = 0; line < LINES; line++) {
      table.append(word(random, 1_000)).append(',').append(random.nextInt(-9_999, 99_999) / 100.0);
      table.append(',').append(random.nextInt(1_000)).append('\n');
    }
    return table.toString();
  }

  /** As in real text, a few words are common and short, and many are rare and long. */
  private static String word(Random random, int vocabulary) {
    int rank = (int) Math.pow(vocabulary, random.nextDouble());
    StringBuilder word =
        new StringBuilder().append((char) ((rank % 9 == 0 ? 'A' : 'a') + rank % 26));
    for (int rest = rank; rest > 0; rest /= 3 + rank % 5) {
      word.append((char) ('a' + rest % 26));
    }
    return word.toString();
  }
}
