package dev.tally.internal.files;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** One part of a glob, between two slashes, with a shell's meaning. */
final class NamePattern {
  private static final Pattern TOKEN =
      Pattern.compile("(?s)\\\\(.)|\\[([!^]?+)(\\]?+[^\\]]*)\\]|.");

  private final String glob;
  private final Pattern regex;

  /** Throws {@link PatternSyntaxException} for a bracket or brace that is not closed. */
  NamePattern(String glob) {
    this.glob = glob;
    StringBuilder translated = new StringBuilder("(?s)");
    int braces = 0;
    for (Matcher token = TOKEN.matcher(glob); token.find(); ) {
      translated.append(translate(token, braces > 0));
      braces += token.group().equals("{") ? 1 : 0;
      braces -= token.group().equals("}") && braces > 0 ? 1 : 0;
    }
    regex = Pattern.compile(translated.toString());
  }

  static boolean isGlob(String path) {
    return path.chars().anyMatch(next -> "*?[{".indexOf(next) >= 0);
  }

  /** Returns what all matching names start with. */
  static String prefix(String glob) {
    return glob.split("[*?\\[{\\\\]", 2)[0];
  }

  boolean matches(String name) {
    return (glob.startsWith(".") || !name.startsWith(".")) && regex.matcher(name).matches();
  }

  private String translate(Matcher token, boolean inBraces) {
    if (token.group(3) != null) {
      String members = token.group(3).replaceAll("[\\[\\]&^\\\\]", "\\\\$0");
      return (token.group(2).isEmpty() ? "[" : "[^") + members + "]";
    }
    return switch (token.group()) {
      case "*" -> ".*";
      case "?" -> ".";
      case "{" -> "(?:";
      case "," -> inBraces ? "|" : ",";
      case "}" -> inBraces ? ")" : "\\}";
      case "[" -> throw new PatternSyntaxException("Missing ]", glob, token.start());
      default -> Pattern.quote(Objects.requireNonNullElse(token.group(1), token.group()));
    };
  }
}
