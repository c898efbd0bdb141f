package dev.tally.cli;

import dev.tally.engines.Engine;
import dev.tally.input.ReadText;
import dev.tally.jobs.ReshapeJob;
import dev.tally.results.Template;
import dev.tally.results.UsageException;
import dev.tally.tables.records.TableFormat;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tally reshape}. */
@Command(
    name = "reshape",
    description = "Write each row of delimited files through a --template, in input order.",
    footer = {
      "  tally reshape weather.csv --template='{city}: {temp:%%.1f}'",
      "  tally reshape pairs.tsv --template='{2}\\t{1}'"
    })
final class ReshapeCommand extends JobCommand {
  @Mixin private TableOptions table = new TableOptions();

  @Override
  PreparedJob prepare() throws IOException {
    Template template = template();
    TableFormat format = table.format(input, filesRead);
    return (plan, shards) -> new ReshapeJob(template, format, plan);
  }

  @Override
  ReadText text(Engine engine) {
    return table.applyTo(super.text(engine));
  }

  private Template template() {
    return output
        .takeTemplate()
        .orElseThrow(() -> new UsageException("reshape needs a --template, such as '{2}\\t{1}'."));
  }
}
