package dev.tally.cli;

import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.results.Attachment;
import dev.tally.results.Delivery;
import dev.tally.results.Output;
import dev.tally.results.Template;
import dev.tally.results.UsageException;
import dev.tally.results.formats.OutputFormat;
import dev.tally.results.sql.HiveTable;
import dev.tally.results.targets.Request;
import dev.tally.results.targets.Targets;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.apache.beam.sdk.io.Compression;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the result goes, and in what form. */
final class OutputOptions {
  private static final List<String> FORMATS = List.of("tsv", "csv", "json", "xlsx", "table");
  private static final List<String> NOT_WRITTEN =
      List.of(
          "xls", "ods", "parquet", "orc", "avro", "zip", "tar", "tgz", "xz", "pdf", "png", "svg");

  @Option(
      names = "--output",
      paramLabel = "PATH",
      description = "A file, or with a trailing / a folder of part files. Default: stdout.")
  private @Nullable String path;

  @Option(names = "--overwrite", description = "Replace results and pictures that exist.")
  private boolean overwrite;

  @Option(
      names = "--format",
      paramLabel = "NAME",
      description =
          "tsv, csv, json, xlsx or table. Default: by extension, else table on a terminal, else tsv.")
  private @Nullable String formatName;

  @Option(
      names = "--outputHeader",
      description = "Start tsv with column names; =false leaves them out of other formats.")
  private @Nullable Boolean header;

  @Option(
      names = "--template",
      paramLabel = "TEXT",
      description = "One line a row, from {name}, {1}, {max:%%.1f}, \\t and {{.")
  private @Nullable String template;

  @Option(
      names = "--sql",
      paramLabel = "QUERY",
      description = "Write the answer to this DuckDB query over the table \"result\" instead.")
  private @Nullable String sql;

  @Option(
      names = "--hiveTable",
      paramLabel = "NAME",
      description = "Add _table.hql to a folder output, to declare an external Hive table over it.")
  private @Nullable String hiveTable;

  private boolean templateIsTaken;

  /** Hands the template to a job that fills it on its workers and gives finished lines. */
  Optional<Template> takeTemplate() {
    templateIsTaken = true;
    return Optional.ofNullable(template).map(Template::parse);
  }

  /** Refuses what is wrong with the options alone, before any input is read. */
  void check() {
    Optional.ofNullable(template).ifPresent(Template::parse);
    if (formatName != null && !FORMATS.contains(formatName.toLowerCase(Locale.ROOT))) {
      throw new UsageException(
          "--format is one of " + String.join(", ", FORMATS) + ", not: " + formatName);
    }
    refuseIf(sql != null && sql.isBlank(), "--sql needs a query, such as SELECT * FROM result.");
    if (template != null) {
      refuseIf(formatName != null, "--template and --format both lay out the rows. Give one.");
      refuseIf(wantsHeader(), "--outputHeader has no meaning with --template. Leave it out.");
      refuseIf(
          extension().equals("xlsx"),
          "--template writes text, which an .xlsx file is not. Name the file .txt.");
    }
    if (hiveTable != null) {
      HiveTable.checkName(hiveTable);
      refuseIf(!place().isFolder(), "--hiveTable needs a folder, such as --output=counts/.");
      refuseIf(
          template != null || (formatName != null && !formatName.equalsIgnoreCase("tsv")),
          "--hiveTable declares tab-separated files. Leave out --format and --template.");
      refuseIf(
          wantsHeader(),
          "--outputHeader would become a row of the --hiveTable in Spark. Leave it out.");
    }
  }

  /** Refuses all that can be refused before the job, and claims the places to write. */
  Delivery plan(
      ResultSchema schema, List<String> inputs, List<Attachment> attachments, Console console)
      throws IOException {
    check();
    boolean toTerminal = Targets.isStdout(place()) && console.outIsTerminal();
    Template layout = template == null || templateIsTaken ? null : Template.parse(template);
    boolean isText = layout != null || (schema.kind() == ResultSchema.Kind.LINES && sql == null);
    OutputFormat format = format(isText, toTerminal);
    refuseIf(
        format == OutputFormat.XLSX && toTerminal, "A workbook needs a file: --output=NAME.xlsx.");
    refuseIf(
        wantsHeader() && format == OutputFormat.JSON,
        "--outputHeader has no meaning in json, where each row has the names. Leave it out.");
    refuseIf(
        wantsHeader() && format == OutputFormat.PLAIN,
        "--outputHeader has no meaning for plain lines. Add --format=tsv or leave it out.");
    boolean withHeader = Objects.requireNonNullElse(header, format.hasHeaderByDefault());
    Output output = new Output(place(), format, withHeader, compression(), layout, sql, hiveTable);
    return Delivery.plan(output, schema, inputs, attachments, console.out());
  }

  private OutputFormat format(boolean isText, boolean toTerminal) {
    if (hiveTable != null) {
      return OutputFormat.HIVE;
    } else if (formatName != null) {
      return OutputFormat.valueOf(formatName.toUpperCase(Locale.ROOT));
    }
    String extension = extension();
    refuseIf(
        NOT_WRITTEN.contains(extension),
        "A result cannot be a ." + extension + " file. Name it .tsv, .csv, .json or .xlsx.");
    // Lines taken from a CSV file, or made by a template, are already what their file's name says.
    if (isText && !extension.equals("xlsx")) {
      return OutputFormat.PLAIN;
    }
    return switch (extension) {
      case "csv" -> OutputFormat.CSV;
      case "json", "jsonl", "ndjson" -> OutputFormat.JSON;
      case "xlsx" -> OutputFormat.XLSX;
      default -> toTerminal ? OutputFormat.TABLE : OutputFormat.TSV;
    };
  }

  private Compression compression() {
    return switch (FilenameUtils.getExtension(fileName())) {
      case "gz" -> Compression.GZIP;
      case "bz2" -> Compression.BZIP2;
      case "zst" -> Compression.ZSTD;
      default -> Compression.UNCOMPRESSED;
    };
  }

  /** Returns the extension that names the format: csv for counts.csv.gz. */
  private String extension() {
    boolean isPacked = compression() != Compression.UNCOMPRESSED;
    return FilenameUtils.getExtension(
        isPacked ? FilenameUtils.removeExtension(fileName()) : fileName());
  }

  private String fileName() {
    return place().path().toLowerCase(Locale.ROOT);
  }

  private Request place() {
    return path == null ? Request.stdout(overwrite) : new Request("--output", path, overwrite);
  }

  private boolean wantsHeader() {
    return header != null && header;
  }

  private static void refuseIf(boolean isWrong, String message) {
    if (isWrong) {
      throw new UsageException(message);
    }
  }
}
