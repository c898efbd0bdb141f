package dev.tally.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tally.internal.bytes.ByteWriter;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The body at an http or https URL. The worker that reads it fetches it. */
record WebFile(String url) implements InputFile {
  private static final int TAG = 1;
  private static final Pattern CHARSET = Pattern.compile("(?i);\\s*charset=\"?(\\w[\\w.:+-]*)");
  private static final Pattern UNESCAPED =
      Pattern.compile("[^!-~]|[\"<>\\\\^`{|}]|%(?!\\p{XDigit}{2})|@(?=[^/?#]*@)");

  static boolean isUrl(String input) {
    return input.regionMatches(true, 0, "http://", 0, 7)
        || input.regionMatches(true, 0, "https://", 0, 8);
  }

  /** Parses an address as people paste it, with spaces and accents. */
  static URI parse(String address) throws UnreadableException {
    try {
      return new URI(
          UNESCAPED
              .matcher(address)
              .replaceAll(match -> URLEncoder.encode(match.group(), UTF_8).replace("+", "%20")));
    } catch (URISyntaxException e) {
      // The exception's message holds the whole address.
      throw new UnreadableException("not a valid URL (" + e.getReason() + ")");
    }
  }

  /** Returns the URL without its user, password, query and fragment. */
  @Override
  public String name() {
    // The second form is a password with a bare / ? or #, which no port number explains.
    return url.replaceFirst("://([^/?#]*@|[^/?#:\\[]*:(?!\\d*([/?#]|$)).*@)", "://")
        .replaceFirst("(?s)[?#].*", "");
  }

  @Override
  public long size() {
    return UNKNOWN_SIZE;
  }

  @Override
  public Content open() throws IOException {
    HttpURLConnection response = Http.get(parse(url));
    return new Content(
        new RawBytes(response.getInputStream(), response.getContentLengthLong()),
        charset(response.getContentType()));
  }

  @Override
  public void writeTo(ByteWriter out) {
    out.putVarLong(TAG).putSized(url);
  }

  @Override
  public String toString() {
    return name();
  }

  private static @Nullable Charset charset(@Nullable String contentType) {
    Matcher named = CHARSET.matcher(String.valueOf(contentType));
    return named.find() && Charset.isSupported(named.group(1))
        ? Charset.forName(named.group(1))
        : null;
  }
}
