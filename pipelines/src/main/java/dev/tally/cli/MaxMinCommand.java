package dev.tally.cli;

import static java.util.stream.Collectors.joining;

import dev.tally.engines.Engine;
import dev.tally.input.ReadText;
import dev.tally.jobs.MaxMinJob;
import dev.tally.results.Template;
import dev.tally.results.UsageException;
import dev.tally.tables.MaxMinPerKey;
import dev.tally.tables.records.TableFormat;
import dev.tally.tables.stats.Statistic;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tally maxmin}. */
@Command(
    name = "maxmin",
    description = "Find each key's smallest and largest number in delimited files.",
    footer = {
      "  tally maxmin weather.csv --key=city --values=temp",
      "  tally maxmin weather.csv --values=temp --stats=count,mean,stddev",
      "  tally maxmin weather.csv --values=temp --row=max"
    })
final class MaxMinCommand extends JobCommand {
  /** The extremes that {@code --row} takes. */
  enum Extreme {
    MAX,
    MIN
  }

  @Option(
      names = "--key",
      split = ",",
      paramLabel = "COL",
      description = "The key columns, by name or number. Default: the first.")
  private List<String> key = new ArrayList<>();

  @Option(
      names = "--values",
      split = ",",
      paramLabel = "COL",
      description = "The value columns. Default: every other one that is not text.")
  private List<String> values = new ArrayList<>();

  @Option(
      names = "--perColumn",
      arity = "0..1",
      paramLabel = "true|false",
      description = "Keep value columns apart, or pool them. Default: apart under a header.")
  private @Nullable Boolean perColumn;

  @Option(
      names = "--stats",
      split = ",",
      paramLabel = "NAME",
      description = "Any of min, max, count, sum, mean, stddev. Default: min,max.")
  private List<Statistic> stats = new ArrayList<>();

  @Option(
      names = "--row",
      paramLabel = "max|min",
      description = "Give the whole row that holds each key's extreme.")
  private @Nullable Extreme row;

  @Mixin private TableOptions table = new TableOptions();

  @Override
  PreparedJob prepare() throws IOException {
    if (row != null && !stats.isEmpty()) {
      throw new UsageException("--row gives whole rows in place of --stats. Give one of them.");
    }
    TableFormat format = table.format(input, filesRead);
    MaxMinPerKey extremes = extremes(format);
    return (plan, shards) -> new MaxMinJob(extremes, format.decimalMark(), plan, shards);
  }

  @Override
  ReadText text(Engine engine) {
    return table.applyTo(super.text(engine));
  }

  private MaxMinPerKey extremes(TableFormat format) {
    MaxMinPerKey extremes =
        MaxMinPerKey.ofTables().withFormat(format).withNamesInUse(namesInTemplate());
    if (!key.isEmpty()) {
      extremes = extremes.withKey(key.toArray(String[]::new));
    }
    if (!values.isEmpty()) {
      extremes = extremes.withValues(values.toArray(String[]::new));
    }
    if (perColumn != null) {
      extremes = extremes.withPerColumn(perColumn);
    }
    if (!stats.isEmpty()) {
      extremes = extremes.withStatistics(stats.toArray(Statistic[]::new));
    }
    if (row != null) {
      extremes = extremes.withRowOf(Statistic.valueOf(row.name()));
    }
    return extremes;
  }

  /** Returns the input's names that the template uses: city for {city}, and temp for {temp_max}. */
  private List<String> namesInTemplate() {
    String template = spec.findOption("--template").getValue();
    if (template == null || spec.findOption("--sql").getValue() != null) {
      return List.of();
    }
    String statistic = Stream.of(Statistic.values()).map(Statistic::label).collect(joining("|"));
    return Template.parse(template).names().stream()
        .filter(name -> !name.matches("(?i)key[0-9]*|" + statistic))
        .map(name -> name.replaceFirst("(?i)_(" + statistic + ")$", ""))
        .toList();
  }
}
