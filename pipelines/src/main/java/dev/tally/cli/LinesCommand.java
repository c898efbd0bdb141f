package dev.tally.cli;

import dev.tally.jobs.LinesJob;
import picocli.CommandLine.Command;

/** {@code tally lines}. */
@Command(
    name = "lines",
    description = "Give the chosen lines as UTF-8, in input order, each ended by LF.",
    footer = {
      "  tally lines big.log.gz --limit=20",
      "  tally lines logs/ --sample=0.001 --seed=7 --output=sample.txt",
      "  tally lines old.txt --encoding=windows-1252"
    })
final class LinesCommand extends JobCommand {
  @Override
  PreparedJob prepare() {
    return (plan, shards) -> new LinesJob();
  }

  @Override
  boolean readsTables() {
    return false;
  }
}
