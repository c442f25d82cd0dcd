package brickphone.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/** Writes and reads links by the manual, with any text in them. */
public final class TestLinks {
  private TestLinks() {}

  public static String of(String text) {
    try (InputStream in = new DeflaterInputStream(new ByteArrayInputStream(text.getBytes(UTF_8)))) {
      return "#replay=" + Base64.getUrlEncoder().withoutPadding().encodeToString(in.readAllBytes());
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  public static String text(String link) throws IOException {
    byte[] packed = Base64.getUrlDecoder().decode(link.substring(link.indexOf('=') + 1));
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
