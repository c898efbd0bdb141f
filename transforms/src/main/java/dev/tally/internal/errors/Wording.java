package dev.tally.internal.errors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Base64;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Words a draft, which is a message with the marks of {@link Setting}s in it. Marks are set off by
 * NUL, which no path, argument or cell holds, so a user's own text is never taken for one.
 */
public final class Wording {
  /** What some reader calls the settings. */
  @FunctionalInterface
  public interface Names {
    String of(Setting setting, @Nullable String value);
  }

  /** Rides on an error as a suppressed one, and so survives serializing and printing alike. */
  private static final class Draft extends Exception {
    private static final long serialVersionUID = 1L;

    Draft(String draft) {
      super(Base64.getEncoder().encodeToString(draft.getBytes(UTF_8)), null, false, false);
    }
  }

  private Wording() {}

  /** Returns a draft with the library's methods in place of its marks. */
  public static String forLibrary(String draft) {
    return with(Setting::inJava, draft);
  }

  /** Returns a draft with these names in place of its marks. */
  public static String with(Names names, String draft) {
    if (draft.indexOf('\0') < 0) {
      return draft;
    }
    StringJoiner settings = new StringJoiner("|", "\0(", ")(?:=([^\0]*))?\0");
    Arrays.stream(Setting.values()).map(Setting::name).forEach(settings::add);
    return Pattern.compile(settings.toString())
        .matcher(draft)
        .replaceAll(mark ->
            Matcher.quoteReplacement(names.of(Setting.valueOf(mark.group(1)), mark.group(2))));
  }

  /** Lets an error that was worded for the library keep its draft. */
  public static void keepDraft(Throwable error, String draft) {
    if (!draft.equals(error.getMessage())) {
      error.addSuppressed(new Draft(draft));
    }
  }

  /** Returns the draft of an error's message. */
  public static String draftOf(Throwable error) {
    return draftIn(
        Arrays.toString(error.getSuppressed()),
        Objects.requireNonNullElse(error.getMessage(), error.toString()));
  }

  /** Returns the draft of a message from the printed trace of its error; or else the message. */
  public static String draftIn(String trace, String message) {
    // Flink prints an error's name twice.
    return Pattern.compile("(?:" + Pattern.quote(Draft.class.getName()) + ": )+([A-Za-z0-9+/]{2,})")
        .matcher(trace)
        .results()
        .map(found -> found.group(1))
        // An engine may cut a trace short, which can leave a letter too few to decode.
        .filter(encoded -> encoded.length() % 4 != 1)
        .map(encoded -> new String(Base64.getDecoder().decode(encoded), UTF_8))
        .filter(draft -> forLibrary(draft).equals(message))
        .findFirst()
        .orElse(message);
  }
}
