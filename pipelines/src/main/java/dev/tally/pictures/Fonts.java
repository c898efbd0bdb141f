package dev.tally.pictures;

import dev.tally.input.BadInputException;
import java.awt.Font;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** Finds the installed font that draws a text. */
public final class Fonts {
  /** In order of preference. An SVG names the same, so a browser here picks the same font. */
  private static final List<String> FAMILIES =
      List.of(
          "Noto Sans",
          "Noto Sans Arabic",
          "Noto Sans Hebrew",
          "Noto Sans Devanagari",
          "Noto Sans CJK SC",
          "Helvetica",
          "Arial",
          "Liberation Sans",
          "DejaVu Sans");

  private static final String PACKAGES =
      "fonts-noto-core and fonts-noto-cjk (Debian, Ubuntu) or your system's Noto fonts";

  static {
    System.setProperty("java.awt.headless", "true");
  }

  private Fonts() {}

  /** Fails if this Java cannot draw text at all, as on many minimal servers and containers. */
  public static void require() throws IOException {
    try {
      Lettering.plain("a");
    } catch (RuntimeException | LinkageError | InternalError e) {
      throw new IOException(
          "Pictures need fonts, and Java can load none. Install fontconfig, libharfbuzz0b, "
              + PACKAGES
              + ".",
          e);
    }
  }

  /** Fails if the picture has text that no installed font draws: a PNG would show boxes. */
  public static void requireFor(Picture picture, String path) {
    for (Mark mark : picture.marks()) {
      if (mark instanceof Mark.Text text && !text.lettering().drawable()) {
        throw new BadInputException(
            (path + ": no installed font draws \"" + text.lettering().text() + "\".")
                + ("\nName the file .svg, which holds the text itself, or install "
                    + PACKAGES
                    + "."));
      }
    }
  }

  static Font forText(String text, int style, int size) {
    for (String family : FAMILIES) {
      Font font = new Font(family, style, size);
      if (!font.getFamily().equals(Font.DIALOG) && font.canDisplayUpTo(text) < 0) {
        return font;
      }
    }
    // This one takes each character from whichever installed font has it.
    return new Font(Font.SANS_SERIF, style, size);
  }

  static String cssFamilies() {
    return FAMILIES.stream().collect(Collectors.joining("','", "'", "',sans-serif"));
  }
}
