package dev.tally.words;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.regex.Pattern;
import org.junit.Test;

/** The JDK's Unicode tables change with its version, so a laptop and a cluster would disagree. */
public class JdkTablesTest {
  private static final Pattern TABLES =
      Pattern.compile(
          """
          java\\.text\\.(Normalizer|BreakIterator|Collator).*
          | java\\.lang\\.Character\\$.*
          | java\\.lang\\.Character\\.(?!toString|toChars|charCount|codePoint|valueOf|\\w*Surrogate).*
          | java\\.lang\\.String\\.(\\w*Case|CASE_.*|regionMatches|strip|stripLeading|isBlank|matches)
          """,
          Pattern.COMMENTS);

  @Test
  public void wordsTakeNoPropertyCaseOrNormalFormFromTheJdk() {
    noClasses()
        .should()
        .accessTargetWhere(
            describe("it reads the JDK's Unicode tables", JdkTablesTest::readsTables))
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.tally.words", "dev.tally.internal.words"));
  }

  private static boolean readsTables(JavaAccess<?> access) {
    return TABLES.matcher(access.getTargetOwner().getName() + "." + access.getName()).matches();
  }
}
