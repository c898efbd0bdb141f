package dev.tally.cli;

import dev.tally.input.BadInputException;
import dev.tally.input.InputPlan;
import dev.tally.input.ReadText;
import dev.tally.internal.files.Listing;
import dev.tally.internal.pieces.Cut;
import dev.tally.internal.tables.records.Names;
import dev.tally.results.UsageException;
import dev.tally.tables.numbers.DecimalMark;
import dev.tally.tables.records.TableFormat;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How tables are written, where their first rows do not show it. */
final class TableOptions {
  @Option(
      names = "--delimiter",
      paramLabel = "CHAR",
      description =
          "The separator: one character, or tab. Default: the one of , ; | tab that fits.")
  private @Nullable String delimiter;

  @Option(
      names = "--header",
      arity = "0..1",
      paramLabel = "true|false",
      description = "Whether the first row names the columns. Default: by its look.")
  private @Nullable Boolean header;

  @Option(
      names = "--columns",
      split = ",",
      paramLabel = "NAME",
      description = "Names for all columns, in order.")
  private List<String> columns = new ArrayList<>();

  @Option(names = "--meta", paramLabel = "FILE", description = "A file with one line of names.")
  private @Nullable String meta;

  @Option(
      names = "--decimal",
      paramLabel = "point|comma",
      description = "The decimal mark. Default: what each column shows.")
  private @Nullable DecimalMark decimal;

  TableFormat format(InputOptions input, FilesRead filesRead) throws IOException {
    if (meta != null && !columns.isEmpty()) {
      throw new UsageException("--columns and --meta both name the columns. Give one.");
    }
    Character separator = separator();
    List<String> names = meta == null ? columns : namesIn(meta, separator, input, filesRead);
    return new TableFormat(separator, header, names.stream().map(Names::strip).toList(), decimal);
  }

  /** Tells a pipe that a limit cuts short how its rows are separated. */
  ReadText applyTo(ReadText text) {
    Character separator = separator();
    return separator == null ? text : text.asRowsSeparatedBy(separator);
  }

  private @Nullable Character separator() {
    if (delimiter == null) {
      return null;
    }
    String text =
        switch (delimiter.toLowerCase(Locale.ROOT)) {
          case "tab", "\\t" -> "\t";
          case "comma" -> ",";
          case "semicolon" -> ";";
          case "pipe" -> "|";
          case "space" -> " ";
          default -> delimiter;
        };
    if (text.length() != 1 || !TableFormat.canSeparate(text.charAt(0))) {
      throw new UsageException(
          "--delimiter is tab, space or one ASCII character other than a quote, not: " + delimiter);
    }
    return text.charAt(0);
  }

  private static List<String> namesIn(
      String file, @Nullable Character separator, InputOptions input, FilesRead filesRead)
      throws IOException {
    List<String> names = new ArrayList<>();
    try (InputPlan plan = filesRead.plan(input.encodedText(List.of(file)))) {
      plan.pieces()
          .get(0)
          .read(passage -> {
            try (InputStream text = passage.open(Cut.LINE)) {
              names.addAll(TableFormat.namesIn(text, separator));
            }
            return false;
          });
    }
    if (names.isEmpty()) {
      throw new BadInputException(
          Listing.displayName(file) + ": --meta needs one line of column names, such as A,B,C.");
    }
    return names;
  }
}
