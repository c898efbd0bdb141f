package dev.tally.cli;

import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.pictures.Fonts;
import dev.tally.pictures.Gallery;
import dev.tally.pictures.Picture;
import dev.tally.pictures.Png;
import dev.tally.pictures.Svg;
import dev.tally.report.Report;
import dev.tally.results.Attachment;
import dev.tally.results.Result;
import dev.tally.results.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that ask for a chart, a word cloud or a report. */
final class PictureOptions {
  private static final int SHORTEST_SIDE = 200;
  private static final int LONGEST_SIDE = 6000;

  @Option(
      names = "--chart",
      paramLabel = "FILE",
      description = "Draw the top words, or each key's range, as a bar chart (.png or .svg).")
  private @Nullable String chart;

  @Option(names = "--cloud", paramLabel = "FILE", description = "Draw a word cloud (.png or .svg).")
  private @Nullable String cloud;

  @Option(
      names = "--cloudSize",
      paramLabel = "WxH",
      description = "The cloud's size in pixels. Default: 1600x800.")
  private @Nullable String cloudSize;

  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      description = "Write one page with the totals, pictures and a table to search and sort.")
  private @Nullable String report;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "The title of the chart, the cloud and the report.")
  private @Nullable String title;

  /** Returns the files asked for, having refused what has no meaning for this kind of result. */
  List<Attachment> attachments(ResultSchema schema, OptionalInt top, Map<String, String> settings)
      throws IOException {
    refuseWhatHasNoMeaning(schema.kind());
    if (chart == null && cloud == null && report == null) {
      return List.of();
    }
    Optional<String> heading = Optional.ofNullable(title);
    Gallery gallery = gallery(heading, top);
    List<Attachment> attachments = new ArrayList<>();
    if (chart != null) {
      attachments.add(picture("--chart", chart, gallery::chart));
    }
    if (cloud != null) {
      attachments.add(picture("--cloud", cloud, gallery::cloud));
    }
    if (report != null) {
      requireExtension("--report", report, ".html", ".htm");
      Report page = new Report(heading, settings);
      attachments.add(
          new Attachment(
              "--report", report, (result, out) -> page.write(result, gallery.all(result), out)));
    }
    if (hasChart(schema.kind())) {
      Fonts.require();
    }
    return List.copyOf(attachments);
  }

  private void refuseWhatHasNoMeaning(ResultSchema.Kind kind) {
    if (chart != null && !hasChart(kind)) {
      throw new UsageException(
          "--chart draws word counts or each key's statistics, and this job gives whole rows. Use --report=FILE.html.");
    }
    if ((cloud != null || cloudSize != null) && kind != ResultSchema.Kind.WORDS) {
      throw new UsageException(
          "--cloud draws word counts, so it only goes with 'tally words'. Use --report=FILE.html.");
    }
    if (cloudSize != null && cloud == null && report == null) {
      throw new UsageException("--cloudSize needs --cloud=FILE or --report=FILE.html.");
    }
    if (title != null && chart == null && cloud == null && report == null) {
      throw new UsageException(
          "--title needs " + (hasChart(kind) ? "--chart=FILE or " : "") + "--report=FILE.html.");
    }
  }

  private static boolean hasChart(ResultSchema.Kind kind) {
    return kind == ResultSchema.Kind.WORDS || kind == ResultSchema.Kind.EXTREMES;
  }

  private Gallery gallery(Optional<String> heading, OptionalInt top) {
    String given = cloudSize == null ? "1600x800" : cloudSize;
    Matcher size = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})").matcher(given);
    if (size.matches()) {
      int width = Integer.parseInt(size.group(1));
      int height = Integer.parseInt(size.group(2));
      if (Math.min(width, height) >= SHORTEST_SIDE && Math.max(width, height) <= LONGEST_SIDE) {
        return new Gallery(heading, top, width, height);
      }
    }
    throw new UsageException(
        "--cloudSize=%s: give a width and a height from %s to %s pixels, as in 1600x800."
            .formatted(given, SHORTEST_SIDE, LONGEST_SIDE));
  }

  private static Attachment picture(String option, String path, Drawing drawing) {
    boolean png = requireExtension(option, path, ".png", ".svg").equals(".png");
    return new Attachment(option, path, (result, out) -> write(drawing.of(result), png, path, out));
  }

  private static void write(Picture picture, boolean png, String path, OutputStream out)
      throws IOException {
    if (png) {
      Fonts.requireFor(picture, path);
      Png.write(picture, out);
    } else {
      Svg.write(picture, out);
    }
  }

  private static String requireExtension(String option, String path, String... allowed) {
    for (String extension : allowed) {
      if (path.toLowerCase(Locale.ROOT).endsWith(extension)) {
        return extension;
      }
    }
    throw new UsageException(
        option + "=" + path + ": the name must end in " + String.join(" or ", allowed) + ".");
  }

  private interface Drawing {
    Picture of(Result result) throws IOException;
  }
}
