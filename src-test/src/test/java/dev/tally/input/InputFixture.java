package dev.tally.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.internal.pieces.Cut;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.function.IOFunction;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.Rule;
import org.junit.rules.TemporaryFolder;

/** Writes real files and reads them back through a plan's pieces. */
public abstract class InputFixture {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  protected final String path(String name) {
    return folder.getRoot() + "/" + name;
  }

  protected final String file(String name, byte[] content) throws IOException {
    Path path = Path.of(path(name));
    Files.createDirectories(path.getParent());
    return Files.write(path, content).toString();
  }

  protected final String file(String name, String content) throws IOException {
    return file(name, content.getBytes(UTF_8));
  }

  /** Returns one byte for each character, so that a test can spell invalid UTF-8. */
  public static byte[] raw(String bytes) {
    return bytes.getBytes(ISO_8859_1);
  }

  public static String numbered(int lines) {
    return IntStream.range(0, lines).mapToObj(line -> line + "\n").collect(joining());
  }

  public static String randomText(Random random, int length, String... parts) {
    return random.ints(length, 0, parts.length).mapToObj(part -> parts[part]).collect(joining());
  }

  /** Returns a stream that gives these bytes again and again. */
  public static InputStream endless(byte[] content) {
    return new SequenceInputStream(
        new Enumeration<InputStream>() {
          @Override
          public boolean hasMoreElements() {
            return true;
          }

          @Override
          public InputStream nextElement() {
            return new ByteArrayInputStream(content);
          }
        });
  }

  public static byte[] gzip(byte[] content) throws IOException {
    return compress(content, GZIPOutputStream::new);
  }

  public static byte[] compress(byte[] content, IOFunction<OutputStream, OutputStream> codec)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = codec.apply(bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }

  protected static Totals read(ReadText input, TextPiece.Reader reader) throws IOException {
    try (InputPlan plan = input.plan()) {
      Totals totals = Totals.NONE;
      for (TextPiece piece : plan.pieces()) {
        totals = totals.plus(piece.read(reader));
      }
      return totals;
    }
  }

  protected static String drain(InputStream stream) throws IOException {
    try (stream) {
      return new String(stream.readAllBytes(), UTF_8);
    }
  }

  protected static List<String> passages(ReadText input, Cut cut) throws IOException {
    List<String> texts = new ArrayList<>();
    read(input, passage -> texts.add(drain(passage.open(cut))));
    return texts;
  }

  protected static String text(ReadText input) throws IOException {
    return String.join("", passages(input, Cut.LINE));
  }

  protected static String text(String... inputs) throws IOException {
    return text(ReadText.from(inputs));
  }

  protected static Totals totals(ReadText input) throws IOException {
    return read(input, passage -> drain(passage.open(Cut.LINE)) != null);
  }

  protected static Map<Document, String> byDocument(ReadText input) throws IOException {
    Map<Document, String> texts = new TreeMap<>();
    read(
        input,
        passage -> {
          texts.merge(passage.document(), drain(passage.open(Cut.LINE)), String::concat);
          return true;
        });
    return texts;
  }

  /** Returns "name=text" for each document in order, with names relative to the test's folder. */
  protected final List<String> documents(ReadText input) throws IOException {
    return byDocument(input).entrySet().stream()
        .map(entry -> entry.getKey().name().replace(path(""), "") + "=" + entry.getValue())
        .toList();
  }

  protected static AbstractThrowableAssert<?, ?> assertRefused(ReadText input) {
    return assertThatThrownBy(() -> text(input)).isInstanceOf(BadInputException.class);
  }

  protected static AbstractThrowableAssert<?, ?> assertRefused(String input) {
    return assertRefused(ReadText.from(input));
  }
}
