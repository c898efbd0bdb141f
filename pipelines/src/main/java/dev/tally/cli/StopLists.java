package dev.tally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.input.BadInputException;
import dev.tally.input.InputPlan;
import dev.tally.input.ReadText;
import dev.tally.input.TextPiece;
import dev.tally.internal.pieces.Cut;
import dev.tally.results.UsageException;
import dev.tally.words.rules.Language;
import dev.tally.words.rules.StopList;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what {@code --stopWords} names. It happens here, so that the list travels with the job. */
final class StopLists {
  static final List<Language> LANGUAGES =
      Stream.of(Language.values()).filter(Language::hasStopList).toList();

  private StopLists() {}

  static StopList read(List<String> names, FilesRead filesRead) throws IOException {
    StopList all = StopList.of();
    for (String name : names) {
      all = all.and(read(name.strip(), filesRead));
    }
    return all;
  }

  private static StopList read(String name, FilesRead filesRead) throws IOException {
    Optional<Language> language = Spelling.find(name, LANGUAGES);
    if (language.isPresent()) {
      return StopList.of(language.get());
    }
    if (name.isEmpty() || (name.matches("[\\p{L}-]+") && !Files.exists(Path.of(name)))) {
      throw new UsageException(
          "--stopWords knows no language or file named '"
              + name
              + "'."
              + Spelling.suggest(name, LANGUAGES)
              + "\n'tally languages' lists the languages.");
    }
    try {
      return StopList.of(lines(name, filesRead));
    } catch (BadInputException e) {
      String fault = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new BadInputException(
          fault + "\n--stopWords takes languages, and UTF-8 files of one word a line.", e);
    }
  }

  private static List<String> lines(String path, FilesRead filesRead) throws IOException {
    List<String> words = new ArrayList<>();
    try (InputPlan file = filesRead.plan(ReadText.from(path))) {
      for (TextPiece piece : file.pieces()) {
        piece.read(passage -> {
          try (InputStream text = passage.open(Cut.LINE)) {
            new String(text.readAllBytes(), UTF_8).lines().map(String::strip).forEach(words::add);
          }
          return true;
        });
      }
    }
    return words;
  }
}
