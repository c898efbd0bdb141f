package dev.tally.cli;

import dev.tally.engines.Engine;
import dev.tally.input.ReadText;
import dev.tally.internal.files.Listing;
import dev.tally.results.UsageException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say what to read. */
final class InputOptions {
  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description =
          "Files, folders, globs, URLs, hdfs:// paths, or - for stdin."
              + " They may be gzip, bzip2, zstd, zip, tar or SequenceFiles.")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of input without a byte order mark. Default: UTF-8.")
  private @Nullable String encoding;

  @Option(
      names = "--onBadInput",
      paramLabel = "fail|skip",
      description = "What to do about invalid bytes and bad rows. Default: fail.")
  private String onBadInput = "fail";

  @Option(names = "--limit", paramLabel = "N", description = "Take only the first N lines or rows.")
  private long limit = Long.MAX_VALUE;

  @Option(
      names = "--sample",
      paramLabel = "P",
      description = "Keep each line or row with probability P, such as 0.01.")
  private double sample = 1;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The same seed keeps the same sample. Default: 0.")
  private long seed;

  @Option(
      names = "--stripGutenberg",
      description = "Leave out Project Gutenberg's header and licence.")
  private boolean stripGutenberg;

  @Option(
      names = "--splitSize",
      paramLabel = "BYTES",
      description = "How much input one task reads, such as 64M. It never changes the result.")
  private @Nullable String splitSize;

  /** Returns the input of a job that reads table rows or plain lines. */
  ReadText read(Engine engine, boolean readsTables) {
    ReadText read = chosenText().withParallelism(engine.parallelism());
    read = engine.scratchParent().map(read::withSpoolFolder).orElse(read);
    if (engine.isDirect()) {
      // Direct holds what every piece gives until the last is done, so more pieces cost memory.
      read = read.withMaxPieceSize(Long.MAX_VALUE);
    }
    return readsTables ? read : read.asPlainLines();
  }

  /** Returns the text of files that are in the input's encoding. */
  ReadText encodedText(List<String> paths) {
    ReadText read = ReadText.from(paths);
    return encoding == null ? read : read.withEncoding(charset(encoding));
  }

  List<String> displayNames() {
    return inputs.stream().map(Listing::displayName).toList();
  }

  private ReadText chosenText() {
    if (limit < 0) {
      throw new UsageException("--limit must be at least 0, not " + limit + ".");
    }
    if (sample < 0 || Double.isNaN(sample)) {
      throw new UsageException("--sample must be a probability from 0 to 1, not " + sample + ".");
    }
    ReadText read = encodedText(inputs).withLimit(limit).withSample(sample, seed);
    if (Spelling.choose("--onBadInput", onBadInput, List.of("fail", "skip")).equals("skip")) {
      read = read.skippingBadInput();
    }
    if (splitSize != null) {
      read = read.withSplitSize(bytes(splitSize));
    }
    return stripGutenberg ? read.strippingGutenberg() : read;
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      List<String> known =
          Charset.availableCharsets().values().stream()
              .flatMap(one -> Stream.concat(Stream.of(one.name()), one.aliases().stream()))
              .toList();
      throw new UsageException(
          ("--encoding has no value '" + name + "'." + Spelling.suggest(name, known))
              + "\nIt takes names such as UTF-8, UTF-16LE, windows-1252 and Shift_JIS.");
    }
  }

  private static long bytes(String size) {
    Matcher parts =
        Pattern.compile("0*([1-9]\\d{0,17}) ?(?:([KMG])I?)?B?")
            .matcher(size.toUpperCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new UsageException(
          "--splitSize must be a number of bytes from 1, as in 40000 or 64M, not '" + size + "'.");
    }
    int shift = parts.group(2) == null ? 0 : 10 * (1 + "KMG".indexOf(parts.group(2)));
    return Math.min(Long.parseLong(parts.group(1)), Long.MAX_VALUE >> shift) << shift;
  }
}
