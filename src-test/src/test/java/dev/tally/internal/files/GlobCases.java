package dev.tally.internal.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/** What folders and patterns mean, which is the same on every file system. */
public final class GlobCases {
  private static final String FILES =
      ".c.txt _u.txt a.txt a[1].txt a1.txt b.csv d/e.txt d/f/g.txt d/_h/i.txt d/.j/k.txt é%/l.csv";

  private static final List<String> CASES =
      List.of(
          " -> a.txt a1.txt a[1].txt b.csv d/e.txt d/f/g.txt é%/l.csv",
          "*.txt -> _u.txt a.txt a1.txt a[1].txt",
          ".*.txt -> .c.txt",
          "?.{csv,txt} -> a.txt b.csv",
          "{a{,1}.txt,b*} -> a.txt a1.txt b.csv",
          "{d/f,é%}/* -> d/f/g.txt é%/l.csv",
          "[!a].* -> b.csv",
          "[^a].* -> b.csv",
          "a[0-9].txt -> a1.txt",
          "a[1].txt -> a[1].txt",
          "a\\[*.txt -> a[1].txt",
          "*/e.txt -> d/e.txt",
          "d/*/?.txt -> d/_h/i.txt d/f/g.txt",
          "**/?.txt -> a.txt d/e.txt d/f/g.txt",
          "**/**/l.csv -> é%/l.csv",
          "d/** -> d/e.txt d/f/g.txt",
          "[d]/ -> d/e.txt d/f/g.txt",
          "d/_h -> d/_h/i.txt");

  private GlobCases() {}

  /** Has files written under a root that ends with a slash, and lists them in each way. */
  public static void check(String root, IOConsumer<String> write) throws IOException {
    for (String name : FILES.split(" ")) {
      write.accept(name);
    }
    for (String line : CASES) {
      String[] sides = line.split(" -> ");
      assertThat(list(root, sides[0])).as(line).containsExactly(sides[1].split(" "));
    }
    assertThatThrownBy(() -> list(root, "no")).hasMessage("no such file or folder");
    assertThatThrownBy(() -> list(root, "a.txt/*")).hasMessage("no file matches this pattern");
    assertThatThrownBy(() -> list(root, "{a,b")).hasMessageEndingWith("not a valid pattern");
  }

  private static List<String> list(String root, String pattern) throws IOException {
    return Listing.of(root + pattern, null, (_, _) -> {}).stream()
        .map(file -> file.name().substring(root.length()))
        .toList();
  }
}
