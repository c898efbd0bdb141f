package dev.tally.cli;

import dev.tally.results.UsageException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggestions for misspelled options, commands and names. */
final class Spelling {
  private Spelling() {}

  /** Returns a line that suggests the nearest known name, or nothing where none is near. */
  static String suggest(String typed, Collection<?> known) {
    return known.stream()
        .map(Object::toString)
        .filter(name -> distance(typed, name) <= Math.max(2, bare(typed).length() / 3))
        .min(Comparator.comparingInt(name -> distance(typed, name)))
        .map(name -> "\nDid you mean " + name + "?")
        .orElse("");
  }

  /** Returns the choice with this name, in any case and with or without hyphens. */
  static <T> Optional<T> find(String typed, List<T> choices) {
    return choices.stream().filter(choice -> bare(choice.toString()).equals(bare(typed))).findAny();
  }

  /** As {@link #find}, but an unknown name is a wrong command line. */
  static <T> T choose(String option, String typed, List<T> choices) {
    List<String> names =
        choices.stream().map(choice -> choice.toString().toLowerCase(Locale.ROOT)).toList();
    return find(typed, choices)
        .orElseThrow(() ->
            new UsageException(
                option
                    + " has no value '"
                    + typed
                    + "'."
                    + suggest(typed, names)
                    + "\nIt takes "
                    + String.join(", ", names)
                    + "."));
  }

  private static int distance(String typed, String name) {
    if (bare(typed).length() >= 3 && bare(name).startsWith(bare(typed))) {
      return bare(name).equals(bare(typed)) ? 0 : 2;
    }
    return LevenshteinDistance.getDefaultInstance().apply(bare(typed), bare(name));
  }

  private static String bare(String name) {
    return name.replaceAll("[-_ ]", "").toLowerCase(Locale.ROOT);
  }
}
