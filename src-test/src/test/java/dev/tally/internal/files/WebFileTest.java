package dev.tally.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tally.input.InputFixture;
import dev.tally.input.ReadText;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.After;
import org.junit.Test;

public class WebFileTest extends InputFixture {
  private final List<HttpServer> servers = new ArrayList<>();

  @After
  public void stopServers() {
    servers.forEach(server -> server.stop(0));
  }

  /** Starts a server on loopback and returns its host and port. */
  private String serve(IOConsumer<HttpExchange> handler) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    server.createContext("/", handler::accept);
    server.start();
    servers.add(server);
    return "127.0.0.1:" + server.getAddress().getPort();
  }

  private static void send(HttpExchange exchange, int status, byte[] body, String... headers)
      throws IOException {
    for (int index = 0; index < headers.length; index += 2) {
      exchange.getResponseHeaders().add(headers[index], headers[index + 1]);
    }
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
    exchange.close();
  }

  @Test
  public void readsACompressedBodyInTheAnnouncedCharset() throws IOException {
    byte[] body = gzip(raw("caf\u00E9"));
    String type = "text/plain; Charset=\"ISO-8859-1\"";
    String url =
        "http://"
            + serve(it -> send(it, 200, body, "Content-Type", type, "Content-Encoding", "gzip"));
    assertThat(text(url)).isEqualTo("café");
    assertRefused(ReadText.from(url).withEncoding(StandardCharsets.UTF_8))
        .hasMessageContaining("line 1");
  }

  @Test
  public void anAddressMayBeTypedWithSpacesAndAccents() throws IOException {
    String host = serve(it -> send(it, 200, raw(it.getRequestURI().toString())));
    assertThat(text("http://" + host + "/a b/é%20100%?q=1"))
        .isEqualTo("/a%20b/%C3%A9%20100%25?q=1");
  }

  @Test
  public void aPasswordFollowsRedirectsOnlyWithinItsServer() throws IOException {
    IOConsumer<HttpExchange> echo =
        it -> send(it, 200, raw("" + it.getRequestHeaders().getFirst("Authorization")));
    String other = serve(echo);
    String host =
        serve(it -> {
          switch (it.getRequestURI().getPath()) {
            case "/d/near" -> send(it, 302, raw("moved"), "Location", "echo");
            case "/far" -> send(it, 301, raw("moved"), "Location", "http://" + other);
            case "/d/echo" -> echo.accept(it);
            default -> send(it, 307, raw("moved"), "Location", "/loop");
          }
        });
    assertThat(text("http://me:p@ss@" + host + "/d/near")).isEqualTo("Basic bWU6cEBzcw==");
    assertThat(text("http://me:pass@" + host + "/far")).isEqualTo("null");
    assertRefused("http://" + host).hasMessageContaining("redirected more than");
  }

  @Test
  public void aRedirectToALocalFileIsRefused() throws IOException {
    String local = "file://" + file("mine", "private");
    assertRefused("http://" + serve(it -> send(it, 302, raw("moved"), "Location", local)))
        .hasMessageContaining("other than a web URL");
  }

  @Test
  public void aBusyServerIsAskedAgainAFewTimes() throws IOException {
    AtomicInteger requests = new AtomicInteger();
    String url =
        "http://" + serve(it -> send(it, requests.incrementAndGet() == 6 ? 200 : 503, raw("ok")));
    assertRefused(url).hasMessageContaining("503");
    assertThat(requests).hasValue(4);
    assertThat(text(url)).isEqualTo("ok");
  }

  @Test
  public void anErrorStatusIsNotTextAndNoSecretIsShown() throws IOException {
    String host = serve(it -> send(it, 404, raw("a page about the error")));
    String url = "http://me:hunter2@" + host + "/book?token=hunter2";
    assertRefused(url)
        .hasMessage("http://" + host + "/book: the server answered 404 Not Found")
        .satisfies(e -> assertThat(ExceptionUtils.getStackTrace(e)).doesNotContain("hunter2"));
    assertThat(ReadText.from(url).plan().files()).containsExactly("http://" + host + "/book");
    assertThat(Listing.displayName("https://me:a/b#c@host/x?y")).isEqualTo("https://host/x");
    assertThat(Listing.displayName("https://host:8/@me/x")).isEqualTo("https://host:8/@me/x");
  }

  @Test
  public void aBodyThatBreaksOffIsAnError() throws IOException {
    for (int announced : List.of(5000, 0)) {
      String host =
          serve(it -> {
            it.sendResponseHeaders(200, announced);
            it.getResponseBody().write(raw("word ".repeat(200)));
            it.getResponseBody().flush();
            throw new IOException("the server drops the connection");
          });
      assertRefused("http://" + host).hasMessageContaining("after 1000");
    }
  }
}
