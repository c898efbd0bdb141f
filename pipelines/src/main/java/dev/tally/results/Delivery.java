package dev.tally.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.input.BadInputException;
import dev.tally.internal.tables.schema.Column;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.results.formats.OutputFormat;
import dev.tally.results.formats.RowWriter;
import dev.tally.results.sql.HiveTable;
import dev.tally.results.sql.Query;
import dev.tally.results.targets.Parts;
import dev.tally.results.targets.Request;
import dev.tally.results.targets.Target;
import dev.tally.results.targets.Targets;
import dev.tally.results.targets.TextFiles;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.beam.sdk.io.Compression;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Takes a job's result to its output. It is planned before the job, which refuses all that can be
 * known by then; closing it without a delivery leaves everything as it was.
 */
public final class Delivery implements Closeable {
  private final Output output;
  private final ResultSchema schema;
  private final List<Attachment> attachments;
  private final Targets targets;
  private Optional<String> scratchParent = Optional.empty();
  private @Nullable Query query;

  private Delivery(
      Output output, ResultSchema schema, List<Attachment> attachments, Targets targets) {
    this.output = output;
    this.schema = schema;
    this.attachments = attachments;
    this.targets = targets;
  }

  /**
   * Checks the query, the template and every path.
   *
   * @param inputs the files that the job reads, which are never overwritten
   */
  public static Delivery plan(
      Output output,
      ResultSchema schema,
      List<String> inputs,
      List<Attachment> attachments,
      OutputStream stdout)
      throws IOException {
    Delivery delivery = new Delivery(output, schema, attachments, new Targets(stdout, inputs));
    try {
      delivery.prepare();
      return delivery;
    } catch (IOException | RuntimeException e) {
      delivery.close();
      throw e;
    }
  }

  /** Returns a folder near the output, from which finished files reach it without a copy. */
  public Optional<String> scratchParent() {
    return scratchParent;
  }

  /**
   * Writes the result and its attachments, and then lets them all appear.
   *
   * @return false if the reader of a pipe left early, as {@code head} does
   */
  public boolean deliver(Result result) throws IOException {
    // Stdout cannot be taken back, so all else that can fail comes first.
    Rows rows = rowsToWrite(result.rows());
    for (Attachment attachment : attachments) {
      targets.run(placeOf(attachment), target -> attach(attachment, result, target));
    }
    boolean wasRead = targets.run(output.place(), target -> write(rows, target));
    targets.commit();
    return wasRead;
  }

  @Override
  public void close() throws IOException {
    try (targets) {
      if (query != null) {
        query.close();
      }
    }
  }

  private void prepare() throws IOException {
    boolean isTable = output.hiveTable() != null;
    Target target = targets.add(output.place(), isTable);
    scratchParent = target.scratchParent();
    if (isTable) {
      HiveTable.checkLocation(target.location());
    }
    for (Attachment attachment : attachments) {
      if (placeOf(attachment).isFolder()) {
        throw new UsageException(placeOf(attachment) + " names a folder. Name a file.");
      }
      targets.add(placeOf(attachment), isTable);
    }
    if (output.sql() != null) {
      query =
          Query.of(
              output.sql(), schema.soleKey(), Path.of(targets.temporaryFolder().path("duckdb")));
    }
    try {
      checkAgainst(schema.columns());
    } catch (UsageException wrong) {
      if (!mayFitFinalColumns()) {
        throw wrong;
      }
    }
  }

  private void checkAgainst(List<Column> columns) {
    Optional<List<Column>> written = query == null ? Optional.of(columns) : query.check(columns);
    Template template = output.template();
    if (template != null) {
      written.ifPresent(known -> bind(template, known));
    }
  }

  /** The first rows only suggest which columns hold numbers, so they alone refuse nothing. */
  private boolean mayFitFinalColumns() {
    try {
      checkAgainst(schema.widest());
      return true;
    } catch (UsageException wrong) {
      // Columns that may be numbers may also be text, in any mixture.
      return schema.kind() == ResultSchema.Kind.RECORDS && Query.blamesTypes(wrong);
    }
  }

  /** Copied cells stay as they were written, unless the output has types. */
  private Rows rowsToWrite(Rows rows) throws IOException {
    Template template = output.template();
    if (query != null) {
      return query.answer(rows.withNumbers());
    } else if (template != null) {
      List<Column> ifNumbers = rows.columns().stream().map(Column::asNumberIfCopied).toList();
      int[] formatted = bind(template, ifNumbers).numberColumns();
      return rows.withNumbers(column -> ArrayUtils.contains(formatted, column));
    }
    return output.format() == OutputFormat.JSON || output.format() == OutputFormat.HIVE
        ? rows.withNumbers()
        : rows;
  }

  private static void attach(Attachment attachment, Result result, Target target)
      throws IOException {
    target.write(
        Parts.name(0, 1),
        file -> {
          OutputStream buffered = new BufferedOutputStream(file, 1 << 16);
          attachment.content().write(result, CloseShieldOutputStream.wrap(buffered));
          buffered.flush();
        });
  }

  private void write(Rows rows, Target target) throws IOException {
    if (isFinished(rows) && output.compression() == Compression.UNCOMPRESSED) {
      target.adopt(rows.textFiles());
    } else if (output.hiveTable() != null) {
      HiveTable table = new HiveTable(output.hiveTable(), rows.columns());
      target.write(Parts.name(0, 1), out -> format(rows, out, table));
      String declaration = table.declaration(target.location());
      target.write(Parts.HIVE_TABLE, out -> out.write(declaration.getBytes(UTF_8)));
    } else {
      Target.Content content = out -> compress(rows, out);
      target.write(
          Parts.name(0, 1) + output.format().partExtension(),
          canRefuseRows() ? targets.madeWhole(target, content) : content);
    }
  }

  private void compress(Rows rows, OutputStream out) throws IOException {
    if (output.compression() == Compression.UNCOMPRESSED) {
      format(rows, out, row -> {});
      return;
    }
    try (OutputStream packed =
        Channels.newOutputStream(output.compression().writeCompressed(Channels.newChannel(out)))) {
      format(rows, packed, row -> {});
    }
  }

  private void format(Rows rows, OutputStream out, RowSink observer) throws IOException {
    if (isFinished(rows)) {
      TextFiles.copy(rows.textFiles(), out);
      return;
    }
    RowWriter writer =
        output.template() == null
            ? output.format().open(rows.columns(), output.header(), out)
            : OutputFormat.open(bind(output.template(), rows.columns()), out);
    try {
      rows.forEach(row -> {
        observer.write(row);
        writer.write(row);
      });
    } catch (Template.NotANumberException e) {
      throw new BadInputException("--template: " + e.getMessage() + ". Use %s.", e);
    }
    writer.finish();
  }

  private boolean isFinished(Rows rows) {
    return output.format() == OutputFormat.PLAIN
        && output.template() == null
        && !rows.textFiles().isEmpty();
  }

  /** A cell may be too long for Excel, and a query may give Infinity to a number format. */
  private boolean canRefuseRows() {
    return output.format() == OutputFormat.XLSX || (query != null && output.template() != null);
  }

  /** The key is still "key" where a query has kept it under its name. */
  private Template.Bound bind(Template template, List<Column> columns) {
    int key = schema.soleKey();
    List<String> names = columns.stream().map(Column::name).toList();
    return template.bind(columns, key < 0 ? key : names.indexOf(schema.columns().get(key).name()));
  }

  private Request placeOf(Attachment attachment) {
    return new Request(attachment.option(), attachment.path(), output.place().overwrite());
  }
}
