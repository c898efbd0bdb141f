package dev.tally;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.tally.input.BadInputException;
import dev.tally.input.Document;
import dev.tally.input.Problem;
import dev.tally.input.TextPiece;
import dev.tally.input.Totals;
import dev.tally.internal.files.PrivateFolder;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.beam.sdk.io.FileSystems;
import org.junit.Test;

/** Holds the direction of dependencies that docs/architecture.md describes. */
public class ArchitectureTest {
  private static final JavaClasses TALLY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.tally");
  private static final String[] LIBRARY = tally("internal", "input", "words", "tables");

  /** The types of {@code input} that every layer may name, because users name them too. */
  private static final List<Class<?>> VOCABULARY =
      List.of(
          BadInputException.class, Document.class, Problem.class, TextPiece.class, Totals.class);

  @Test
  public void packagesFormNoCycle() {
    slices().assignedFrom(new Parts()).should().beFreeOfCycles().check(TALLY);
  }

  @Test
  public void textFlowsOneWay() {
    String[] order =
        tally(
            "internal.bytes",
            "internal.files",
            "internal.unpack",
            "internal.text",
            "internal.pieces",
            "internal.rows",
            "internal.planning");
    for (int later = 1; later < order.length; later++) {
      forbid(Arrays.copyOf(order, later), order[later]);
    }
    forbid(tally("internal.bytes", "internal.files", "internal.unpack"), tally("input"));
  }

  @Test
  public void onlyTheFileStoreKnowsBeamsFileSystems() {
    noClasses()
        .that()
        .resideOutsideOfPackages(tally("internal.files", "engines"))
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(FileSystems.class)
        .check(TALLY);
  }

  @Test
  public void onlyPrivateFolderHasAnExitHook() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(PrivateFolder.class)
        .should()
        .callMethod(Runtime.class, "addShutdownHook", Thread.class)
        .check(TALLY);
  }

  @Test
  public void theLibraryNeedsNoCommandRunnerOrPictures() {
    forbid(LIBRARY, tally("cli", "jobs", "runs", "results", "pictures", "report", "engines"));
    forbid(LIBRARY, "org.apache.beam.runners..", "java.awt..", "org.duckdb..");
  }

  @Test
  public void theKeyedCoreKnowsNoAggregator() {
    forbid(tally("internal.keyed"), tally("words", "internal.words", "tables", "internal.tables"));
  }

  @Test
  public void wordsAndTablesStandApart() {
    forbid(tally("words", "internal.words"), tally("tables", "internal.tables"));
    forbid(tally("tables", "internal.tables"), tally("words", "internal.words"));
  }

  @Test
  public void byteLevelCodeHasNoBeamTypes() {
    forbid(
        tally(
            "internal.bytes",
            "internal.text",
            "internal.pieces",
            "internal.rows",
            "internal.words.bags",
            "internal.words.rules",
            "internal.words.scan",
            "words.rules",
            "words.bags"),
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

  /** A part is a top package, together with its namesake under {@code internal}. */
  private static final class Parts implements SliceAssignment {
    @Override
    public SliceIdentifier getIdentifierOf(JavaClass type) {
      Matcher part =
          Pattern.compile("dev\\.tally\\.(?:internal\\.)?(\\w+).*").matcher(type.getPackageName());
      return part.matches() && VOCABULARY.stream().noneMatch(word -> belongToAnyOf(word).test(type))
          ? SliceIdentifier.of(part.group(1))
          : SliceIdentifier.ignore();
    }

    @Override
    public String getDescription() {
      return "parts";
    }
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
