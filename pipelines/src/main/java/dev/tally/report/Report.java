package dev.tally.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.input.Totals;
import dev.tally.input.Totals.Count;
import dev.tally.internal.tables.schema.ResultSchema;
import dev.tally.pictures.Labels;
import dev.tally.pictures.Picture;
import dev.tally.pictures.Svg;
import dev.tally.results.Result;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One HTML page that shows a result and loads nothing from outside. */
public record Report(Optional<String> title, Map<String, String> settings) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");
  private static final int LONGEST_TEXT = 2000;

  /** Rows laid out at first. The rest wait in a template, which costs a browser little. */
  private static final int ROWS_SHOWN = 100;

  public void write(Result result, List<Picture> pictures, OutputStream out) throws IOException {
    ReportTable table = ReportTable.of(result);
    List<String> rows = table.rows();
    int shown = Math.min(ROWS_SHOWN, rows.size());
    Map<String, String> parts =
        Map.ofEntries(
            Map.entry("title", text(title.orElse(defaultTitle(result.schema())))),
            Map.entry("summary", text(result.summary())),
            Map.entry("totals", definitions(totals(result.totals()))),
            Map.entry("settings", definitions(settings)),
            Map.entry("pictures", figures(pictures)),
            Map.entry("scope", table.scope()),
            Map.entry("head", table.head()),
            Map.entry("shown", String.join("\n", rows.subList(0, shown))),
            Map.entry("rest", String.join("\n", rows.subList(shown, rows.size()))),
            Map.entry("style", resource("report.css")),
            Map.entry("script", resource("report.js")));
    // In one pass, so that a word that looks like a placeholder stays a word.
    String page =
        PLACEHOLDER
            .matcher(resource("report.html"))
            .replaceAll(name -> Matcher.quoteReplacement(parts.get(name.group(1))));
    out.write(page.getBytes(UTF_8));
  }

  private static String defaultTitle(ResultSchema schema) {
    return switch (schema.kind()) {
      case WORDS -> "Word counts";
      case EXTREMES -> "Extremes per key";
      case RECORDS -> "Rows";
      case LINES -> "Lines";
    };
  }

  private static Map<String, String> totals(Totals totals) {
    Map<String, String> named = new LinkedHashMap<>();
    for (Count count : Count.values()) {
      if (count != Count.RECEIPTS && totals.get(count) > 0) {
        String name = count.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        named.put(name, Labels.of(totals.get(count)));
      }
    }
    return named;
  }

  private static String definitions(Map<String, String> values) {
    return values.entrySet().stream()
        .map(entry ->
            "<div><dt>%s</dt><dd>%s</dd></div>"
                .formatted(text(entry.getKey()), text(entry.getValue())))
        .collect(Collectors.joining("\n"));
  }

  private static String figures(List<Picture> pictures) {
    return pictures.stream()
        .map(picture -> "<figure>" + Svg.element(picture) + "</figure>")
        .collect(Collectors.joining("\n"));
  }

  private static String text(String text) {
    return Labels.markup(Labels.of(text, LONGEST_TEXT));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Report.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
