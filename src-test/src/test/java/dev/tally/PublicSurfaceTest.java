package dev.tally;

import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import org.apache.beam.sdk.annotations.Internal;
import org.junit.Test;

/** Keeps what the library's users see small, and free of its machinery. */
public class PublicSurfaceTest {
  private static final List<JavaClass> PUBLIC_TYPES =
      new ClassFileImporter()
              .withImportOption(new ImportOption.DoNotIncludeTests())
              .importPackages("dev.tally.input", "dev.tally.words", "dev.tally.tables")
              .stream()
              .filter(type -> type.getModifiers().contains(PUBLIC))
              .toList();

  /** Elements and their parts, which users pass from one transform to the next unopened. */
  private static final Set<String> HANDLES =
      Set.of("TextPiece", "Reader", "WordBag", "ResultBag", "Totals", "Document");

  @Test
  public void thereAreFewPublicTypes() {
    assertThat(PUBLIC_TYPES).hasSizeBetween(20, 45);
  }

  @Test
  public void noSignatureForUsersNamesAnInternalType() {
    assertThat(
            PUBLIC_TYPES.stream()
                .filter(type -> !HANDLES.contains(type.getSimpleName()))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(PUBLIC))
                .filter(member -> !member.isAnnotatedWith(Internal.class))
                .filter(PublicSurfaceTest::namesAnInternalType))
        .isEmpty();
  }

  private static boolean namesAnInternalType(JavaMember member) {
    return member.getAllInvolvedRawTypes().stream()
        .anyMatch(type -> type.getPackageName().startsWith("dev.tally.internal"));
  }
}
