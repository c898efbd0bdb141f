package dev.tally.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** GET with redirects, time-outs and retries. No message or cause holds the URL. */
final class Http {
  private static final int CONNECT_MILLIS = 15_000;
  private static final int SILENCE_MILLIS = 30_000;
  private static final int ATTEMPTS = 4;
  private static final long FIRST_PAUSE_MILLIS = 250;
  private static final int MOST_REDIRECTS = 10;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final Set<Integer> WORTH_RETRYING = Set.of(408, 429, 500, 502, 503, 504);
  private static final Set<Integer> WHOLE_BODY = Set.of(200, 203, 204);

  /** These are recognised by their content, like any compressed file. */
  private static final Set<String> ENCODINGS = Set.of("identity", "gzip", "x-gzip", "zstd");

  private Http() {}

  /** Returns a successful response, whose body is yet to be read. */
  static HttpURLConnection get(URI origin) throws IOException {
    URI uri = origin;
    for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      HttpURLConnection response = getWithRetries(uri, origin);
      String location = response.getHeaderField("Location");
      if (!REDIRECTS.contains(response.getResponseCode()) || location == null) {
        return successful(response);
      }
      response.disconnect();
      uri = uri.resolve(uri.getRawPath().isEmpty() ? "/" : uri.getRawPath());
      uri =
          location.startsWith("?")
              ? WebFile.parse(uri + location)
              : uri.resolve(WebFile.parse(location));
    }
    throw new UnreadableException("redirected more than " + MOST_REDIRECTS + " times");
  }

  private static HttpURLConnection successful(HttpURLConnection response) throws IOException {
    int status = response.getResponseCode();
    String encoding = Objects.requireNonNullElse(response.getContentEncoding(), "identity");
    if (WHOLE_BODY.contains(status) && ENCODINGS.contains(encoding.toLowerCase(Locale.ROOT))) {
      return response;
    }
    String reason = Objects.requireNonNullElse(response.getResponseMessage(), "");
    response.disconnect();
    throw new UnreadableException(
        WHOLE_BODY.contains(status)
            ? "the server sent it as " + encoding + ", unasked\nDownload it first."
            : ("the server answered " + status + " " + reason).strip());
  }

  private static HttpURLConnection getWithRetries(URI uri, URI origin) throws IOException {
    for (int attempt = 1; ; attempt++) {
      HttpURLConnection request = request(uri, origin);
      try {
        if (!WORTH_RETRYING.contains(request.getResponseCode()) || attempt == ATTEMPTS) {
          return request;
        }
      } catch (UnknownHostException e) {
        throw new UnreadableException("cannot find the host " + uri.getHost());
      } catch (IOException e) {
        if (attempt == ATTEMPTS) {
          throw new UnreadableException(
              "no answer in " + ATTEMPTS + " attempts (" + e.getMessage() + ")");
        }
      }
      request.disconnect();
      pause(FIRST_PAUSE_MILLIS << (attempt - 1));
    }
  }

  private static HttpURLConnection request(URI uri, URI origin) throws IOException {
    if (!WebFile.isUrl(uri.toString()) || uri.getHost() == null || uri.getPort() > 0xFFFF) {
      throw new UnreadableException(
          uri.equals(origin) ? "not a valid URL" : "redirected to something other than a web URL");
    }
    HttpURLConnection request = (HttpURLConnection) uri.toURL().openConnection();
    // The JDK would not follow a redirect from http to https.
    request.setInstanceFollowRedirects(false);
    request.setConnectTimeout(CONNECT_MILLIS);
    request.setReadTimeout(SILENCE_MILLIS);
    request.setRequestProperty("User-Agent", "tally");
    request.setRequestProperty("Accept", "*/*");
    request.setRequestProperty("Accept-Encoding", "gzip");
    if (origin.getUserInfo() != null && isSameServer(uri, origin)) {
      byte[] user = origin.getUserInfo().getBytes(UTF_8);
      request.setRequestProperty(
          "Authorization", "Basic " + Base64.getEncoder().encodeToString(user));
    }
    return request;
  }

  private static boolean isSameServer(URI one, URI other) {
    return one.getScheme().equalsIgnoreCase(other.getScheme())
        && one.getHost().equalsIgnoreCase(other.getHost())
        && one.getPort() == other.getPort();
  }

  private static void pause(long millis) throws InterruptedIOException {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }
}
