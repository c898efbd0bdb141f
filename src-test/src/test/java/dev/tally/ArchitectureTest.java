package dev.tally;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.Test;

/** Holds the direction of dependencies that docs/architecture.md describes. */
public class ArchitectureTest {
  private static final JavaClasses TALLY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.tally");
  private static final String[] LIBRARY = tally("bytes", "beam", "input", "words", "tables");

  @Test
  public void packagesFormNoCycle() {
    slices().matching("dev.tally.(*)..").should().beFreeOfCycles().check(TALLY);
  }

  @Test
  public void theLibraryNeedsNoCommandRunnerOrPictures() {
    forbid(LIBRARY, tally("cli", "jobs", "runs", "results", "pictures", "report", "engines"));
    forbid(LIBRARY, "org.apache.beam.runners..", "java.awt..", "org.duckdb..");
  }

  @Test
  public void wordsAndTablesStandApart() {
    forbid(tally("words"), tally("tables"));
    forbid(tally("tables"), tally("words"));
  }

  @Test
  public void byteLevelCodeHasNoBeamTypes() {
    forbid(
        tally("bytes", "input.text", "input.rows", "words.scan", "words.rules", "words.bags"),
        "org.apache.beam..");
  }

  @Test
  public void onlyTheCommandLineParsesPrintsOrExits() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.tally.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .orShould()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(TALLY);
  }

  private static void forbid(String[] from, String... to) {
    noClasses()
        .that()
        .resideInAnyPackage(from)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(to)
        .check(TALLY);
  }

  private static String[] tally(String... names) {
    return Arrays.stream(names).map(name -> "dev.tally." + name + "..").toArray(String[]::new);
  }
}
