package dev.tally.internal.pieces;

import dev.tally.input.BadInputException;
import dev.tally.input.Document;
import dev.tally.internal.errors.Setting;
import dev.tally.internal.text.Encoding;
import dev.tally.internal.text.GutenbergBody;
import dev.tally.internal.text.TextStream;
import dev.tally.internal.unpack.Member;
import dev.tally.internal.unpack.Unpacker;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.function.IOConsumer;

/** A document that is read from its start to its end, as it comes out of its file. */
final class WholePassage extends CheckedPassage {
  private final Span span;
  private final Member member;
  private final Document document;
  private boolean opened;

  WholePassage(Reading reading, Span span, Member member) {
    super(reading, Encoding.of(member.bytes(), reading.settings().charset(member.charset())));
    this.span = span;
    this.member = member;
    this.document = new Document(span.index(), member.position(), member.name());
  }

  @Override
  public Document document() {
    return document;
  }

  @Override
  Document place() {
    return new Document(span.index(), member.position(), member.place());
  }

  @Override
  public long start() {
    return 0;
  }

  @Override
  public long end() {
    return Long.MAX_VALUE;
  }

  @Override
  InputStream open(Cut cut, boolean leavesBlanks) throws IOException {
    return reading.choose(openRange(start(), end()), document, leavesBlanks);
  }

  @Override
  public InputStream openFollowing(Cut cut) {
    return InputStream.nullInputStream();
  }

  @Override
  public TextStream openRange(long from, long to) throws IOException {
    if (opened || from != start() || to != end()) {
      throw new IllegalStateException(document.name() + " can be read only once, and whole");
    }
    if (encoding.lacksByteOrder() && member.bytes().at(0) >= 0) {
      throw new BadInputException(
          "%s: %s without a byte order mark%nName the order, as in %s (Windows) or %2$sBE."
              .formatted(
                  member.place(),
                  encoding.charset(),
                  Setting.ENCODING.setTo(encoding.charset() + "LE")));
    }
    opened = true;
    return check(text(member), 0, true);
  }

  @Override
  public InputStream peek(long from) {
    throw new IllegalStateException(document.name() + " is not split");
  }

  @Override
  public void lookAgain(IOConsumer<InputStream> look) throws IOException {
    readAgain(text -> look.accept(check(text, 0, false)));
  }

  @Override
  void readAgain(IOConsumer<InputStream> action) throws IOException {
    Unpacker.visit(
        span.file(),
        span.from(),
        span.to(),
        other -> {
          if (other.position() == member.position()) {
            action.accept(text(other));
          }
          return other.position() < member.position();
        });
  }

  private InputStream text(Member source) throws IOException {
    InputStream text = encoding.toUtf8(source.bytes());
    return reading.settings().stripsGutenberg ? new GutenbergBody(text) : text;
  }
}
