package brickphone.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Hosts the page on this computer, alone and in a frame that may do nothing but run scripts. */
final class Site implements AutoCloseable {
  private static final String FRAME =
      """
      <link rel="icon" href="data:,"><body style="margin: 0">
      <iframe sandbox="allow-scripts" src="phone.html" width="480" height="700"></iframe>
      """;

  final List<String> requests = new CopyOnWriteArrayList<>();

  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  Site() throws IOException {
    server.createContext(
        "/",
        exchange -> {
          String path = exchange.getRequestURI().getPath();
          requests.add(path);
          byte[] body =
              path.equals("/frame.html")
                  ? FRAME.getBytes(UTF_8)
                  : Files.readAllBytes(Chromium.PAGE);
          exchange.getResponseHeaders().set("Content-Type", "text/html");
          exchange.sendResponseHeaders(200, body.length);
          try (OutputStream out = exchange.getResponseBody()) {
            out.write(body);
          }
        });
    server.start();
  }

  String address(String file) {
    return "http://localhost:" + server.getAddress().getPort() + "/" + file;
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
