package dev.tally.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.input.InputFixture;
import dev.tally.input.InputPlan;
import dev.tally.input.ReadText;
import dev.tally.input.Totals.Count;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Test;

public class ListingTest extends InputFixture {
  private List<String> list(String input) throws IOException {
    return documents(ReadText.from(path(input)));
  }

  private void files(String... names) throws IOException {
    for (String name : names) {
      file(name, "");
    }
  }

  @Test
  public void aFolderStandsForItsVisibleFilesInOrder() throws IOException {
    files("_in/b", "_in/B", "_in/a/z", "_in/a.txt", "_in/_SUCCESS", "_in/.git/x", "_in/a/_tmp/y");
    assertThat(list("_in/")).containsExactly("_in/B=", "_in/a.txt=", "_in/a/z=", "_in/b=");
    assertThat(list("_in/_SUCCESS")).containsExactly("_in/_SUCCESS=");
  }

  @Test
  public void globsMatchAsInAShell() throws IOException {
    files("a.txt", "b.csv", ".c.txt", "d/e.txt", "d/f/g.txt", "d/_h/i.txt");
    assertThat(list("*.txt")).containsExactly("a.txt=");
    assertThat(list("?.{csv,txt}")).containsExactly("a.txt=", "b.csv=");
    assertThat(list(".*.txt")).containsExactly(".c.txt=");
    assertThat(list("*/[e-f].txt")).containsExactly("d/e.txt=");
    assertThat(list("**/*.txt")).containsExactly("a.txt=", "d/e.txt=", "d/f/g.txt=");
    assertThat(list("[d]")).containsExactly("d/e.txt=", "d/f/g.txt=").isEqualTo(list("d/**"));
  }

  @Test
  public void aGlobThatEndsInASlashMatchesOnlyFolders() throws IOException {
    files("in/readme", "in/2025/a", "in/2026/deep/b");
    assertThat(list("in/*/")).containsExactly("in/2025/a=", "in/2026/deep/b=");
    assertRefused(path("in") + "/r*/").hasMessageContaining("no file matches");
  }

  @Test
  public void patternsMeanWhatTheyDoEverywhere() throws IOException {
    GlobCases.check(path(""), this::files);
  }

  @Test
  public void aLiteralNameWinsOverTheGlob() throws IOException {
    files("a[1] 50%.txt", "a1 50%.txt", "d[1]/x.txt", "d1/y.txt");
    assertThat(list("a[1] 50%.txt")).containsExactly("a[1] 50%.txt=");
    assertThat(list("d[1]/*.txt")).containsExactly("d[1]/x.txt=");
  }

  @Test
  public void aNameThatIsNotTextInThisLocaleIsStillRead() throws IOException {
    Files.writeString(Path.of(URI.create(folder.getRoot().toPath().toUri() + "caf%E9")), "found");
    assertThat(text(path(""))).isEqualTo("found");
  }

  @Test
  public void aFileUriIsALocalPath() throws IOException {
    file("a b", "found");
    assertThat(text("file://" + path("a b"), "file://" + path("a%20b"))).isEqualTo("foundfound");
  }

  @Test
  public void linksAreFollowedButNotInCircles() throws IOException {
    files("in/a", "other/b");
    Files.createSymbolicLink(Path.of(path("in/out")), Path.of(path("other")));
    Files.createSymbolicLink(Path.of(path("in/self")), Path.of(path("in")));
    assertThat(list("in")).containsExactly("in/a=", "in/out/b=");
    Files.createSymbolicLink(Path.of(path("in/broken")), Path.of(path("gone")));
    assertRefused(path("in")).hasMessageContaining("in/broken is a link to nothing");
  }

  @Test
  public void aFileUnderSeveralNamesIsReadOnceAndTheOthersAreCounted() throws IOException {
    Path first = Path.of(file("in/a/x", "cat"));
    file("in/copy", "cat");
    Files.createSymbolicLink(Path.of(path("in/b")), first.getParent());
    Files.createLink(Path.of(path("in/hard")), first);
    Files.createSymbolicLink(Path.of(path("in/soft")), first);
    for (String input : List.of("in", "in/*", "in/**/*")) {
      assertThat(list(input)).containsExactly("in/a/x=cat", "in/copy=cat");
      try (InputPlan plan = ReadText.from(path(input)).plan()) {
        assertThat(plan.passedOver().get(Count.FILES_PASSED_OVER)).isEqualTo(3);
        assertThat(plan.passedOver().passedOver().get(0))
            .hasToString(path("in/b/x") + ": the same file as " + first);
      }
    }
    assertThat(text(first.toString(), path("in/hard"))).isEqualTo("catcat");
  }

  @Test
  public void anInputThatMatchesNothingIsAnError() throws IOException {
    files("in/_SUCCESS");
    assertRefused(path("nope")).hasMessage(path("nope") + ": no such file or folder");
    assertRefused(path("*.text")).hasMessage(path("*.text") + ": no file matches this pattern");
    assertRefused(path("a[")).hasMessageContaining("not a valid pattern");
    assertRefused(path("in")).hasMessageContaining("holds no files");
    assertRefused("nosuch://host/file")
        .hasMessageStartingWith("nosuch://host/file: cannot be listed");
  }
}
