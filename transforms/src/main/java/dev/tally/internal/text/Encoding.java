package dev.tally.internal.text;

import static java.nio.charset.CodingErrorAction.REPLACE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.Lookahead;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * How a document's bytes stand for text.
 *
 * @param markLength the size of its byte order mark, or 0
 */
public record Encoding(Charset charset, int markLength) {
  /** UTF-32LE comes before UTF-16LE, whose mark starts the same. */
  private static final ByteOrderMark[] MARKS = {
    ByteOrderMark.UTF_8,
    ByteOrderMark.UTF_32LE,
    ByteOrderMark.UTF_32BE,
    ByteOrderMark.UTF_16LE,
    ByteOrderMark.UTF_16BE
  };

  /** Returns the encoding that a byte order mark gives, or else the one expected. */
  public static Encoding of(Lookahead bytes, Charset expected) {
    for (ByteOrderMark mark : MARKS) {
      int matched = 0;
      while (matched < mark.length() && bytes.at(matched) == mark.get(matched)) {
        matched++;
      }
      if (matched == mark.length()) {
        return new Encoding(Charset.forName(mark.getCharsetName()), matched);
      }
    }
    return new Encoding(expected, 0);
  }

  public boolean isUtf8() {
    return charset.equals(UTF_8);
  }

  /** Whether the charset leaves the byte order to a mark, and there is none. */
  public boolean lacksByteOrder() {
    return charset.name().equals("UTF-16") || charset.name().equals("UTF-32");
  }

  /** Returns unchecked UTF-8. What cannot be decoded becomes NUL, which the check then finds. */
  public InputStream toUtf8(Lookahead bytes) throws IOException {
    bytes.drop(markLength);
    if (isUtf8()) {
      return bytes;
    }
    CharsetDecoder decoder =
        charset.newDecoder().onMalformedInput(REPLACE).onUnmappableCharacter(REPLACE);
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(bytes, decoder.replaceWith("\0")))
        .setCharset(UTF_8)
        .get();
  }
}
