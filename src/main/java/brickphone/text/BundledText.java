package brickphone.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Reads the texts that are built into the jar or the page, such as its fonts. */
public final class BundledText {
  private BundledText() {}

  /** Takes a name as {@link Class#getResourceAsStream} does. */
  public static Optional<String> find(Class<?> owner, String name) {
    try (InputStream in = owner.getResourceAsStream(name)) {
      return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String read(Class<?> owner, String name) {
    return find(owner, name).orElseThrow();
  }
}
