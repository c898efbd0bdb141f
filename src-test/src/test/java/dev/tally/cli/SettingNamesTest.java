package dev.tally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.tally.input.BadInputException;
import dev.tally.input.ReadText;
import dev.tally.internal.errors.Setting;
import dev.tally.tables.MaxMinPerKey;
import dev.tally.tables.numbers.DecimalMark;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.beam.sdk.Pipeline;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The library's errors name its methods; the command's name its options. */
public class SettingNamesTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void noStringInTheLibraryNamesAnOption() throws IOException {
    Pattern option = Pattern.compile("(?<![\\w-])--[a-zA-Z]");
    List<String> strings = new ArrayList<>();
    for (JavaClass type :
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(
                "dev.tally.internal", "dev.tally.input", "dev.tally.words", "dev.tally.tables")) {
      try (InputStream in = type.getSource().orElseThrow().getUri().toURL().openStream()) {
        for (PoolEntry entry : ClassFile.of().parse(in.readAllBytes()).constantPool()) {
          if (entry instanceof Utf8Entry text) {
            strings.add(text.stringValue());
          }
        }
      }
    }

    assertThat(strings).contains("withEncoding");
    assertThat(strings.stream().filter(option.asPredicate())).isEmpty();
  }

  @Test
  public void eachReaderGetsItsOwnNamesAndTheUsersTextStays() throws IOException {
    Path file = folder.getRoot().toPath().resolve("skippingBadInput() --key.csv");
    Files.writeString(file, "k,v\na,1\nb,2\nc,skippingBadInput()\n");
    Pipeline pipeline = Pipeline.create();
    pipeline.apply(ReadText.from(file.toString())).apply(MaxMinPerKey.ofTables().withValues("v"));
    String fault =
        file
            + ", line 4: column 2 (v) has \"skippingBadInput()\", which is not a number\n"
            + "Mend it, or pass over such places with ";

    Throwable error = catchThrowable(pipeline::run).getCause();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    new Failures(new PrintStream(err, true, UTF_8), new String[0])
        .report(SerializationUtils.clone(error));

    assertThat(error)
        .isInstanceOf(BadInputException.class)
        .hasMessage(fault + "skippingBadInput().");
    assertThat(err.toString(UTF_8)).isEqualTo("tally: " + fault + "--onBadInput=skip.\n");
  }

  @Test
  public void valuesAreSpelledAsEachReaderWouldTypeThem() {
    String draft =
        String.join(
            " ",
            Setting.DELIMITER.setTo('\t'),
            Setting.DELIMITER.setTo(';'),
            Setting.TOKEN_PATTERN.setTo("\\w+$"),
            Setting.DECIMAL_MARK.setTo(DecimalMark.COMMA));

    assertThat(OptionNames.fillIn(draft))
        .isEqualTo("--delimiter=tab --delimiter=';' --tokenPattern='\\w+$' --decimal=comma");
    assertThat(new BadInputException(draft))
        .hasMessage(
            "TableFormat.withDelimiter('\\t') TableFormat.withDelimiter(';')"
                + " Tokenizer.matching(\"\\\\w+$\") TableFormat.withDecimalMark(DecimalMark.COMMA)");
  }
}
