package brickphone.loader;

import brickphone.api.Sprite;
import brickphone.io.Errors;
import brickphone.text.LineReader;
import brickphone.text.ResourceNames;
import brickphone.text.Spelling;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The files of one version of an app, by the same names from source as from a jar. Each is read
 * once, so a game played again is the same.
 */
final class Resources {
  static final int LIMIT_MEGABYTES = 8;

  /** Where the files are. A name is a {@link ResourceNames#plain} path from the app's class. */
  interface Store {
    /** Returns a file's contents, or throws NoSuchFileException. */
    byte[] read(String name) throws IOException;

    boolean has(String name);

    /** Returns whether a file is at a place or below it, once any links have been followed. */
    boolean isWithin(String place, String name);

    List<String> names();
  }

  private final Store store;
  private final Map<String, byte[]> contents = new ConcurrentHashMap<>();
  private final Map<String, Sprite> pictures = new ConcurrentHashMap<>();
  private final Map<String, String> texts = new ConcurrentHashMap<>();

  Resources(Store store) {
    this.store = store;
  }

  /** Throws IllegalArgumentException, which reaches the app, where there is no such picture. */
  Sprite picture(String name) {
    return pictures.computeIfAbsent(
        name, unused -> decode(name, "picture", "art", "ship.png", PngDecoder::toSprite));
  }

  /** Throws IllegalArgumentException, which reaches the app, where there is no such file. */
  String text(String name) {
    Decoder<String> lines =
        bytes -> {
          String text = LineReader.read(new ByteArrayInputStream(bytes), name, LIMIT_MEGABYTES);
          LineReader.checkUtf8(text, name);
          return composed(text);
        };
    return texts.computeIfAbsent(
        name, unused -> decode(name, "text file", "levels", "1.txt", lines));
  }

  /** Returns a file as a class loader does, with null for any failure. */
  byte @Nullable [] find(String name) {
    try {
      return leavesTheFolder(name) ? null : read(name);
    } catch (IOException | InvalidPathException e) {
      return null;
    }
  }

  private interface Decoder<T> {
    T decode(byte[] bytes) throws IOException;
  }

  private <T> T decode(
      String name, String kind, String sampleFolder, String sample, Decoder<T> decoder) {
    if (leavesTheFolder(name)) {
      throw new IllegalArgumentException(
          "Name a %s as in \"%s\" or \"%s/%s\", not %s"
              .formatted(kind, sample, sampleFolder, sample, Spelling.quote(name)));
    }
    try {
      return decoder.decode(read(name));
    } catch (NoSuchFileException | InvalidPathException e) {
      throw new IllegalArgumentException(
          missing(name, kind, sample.substring(sample.indexOf('.'))));
    } catch (IOException e) {
      throw new IllegalArgumentException(Errors.cannot("read", name, e).getMessage());
    }
  }

  private String missing(String name, String kind, String ending) {
    List<String> others =
        store.names().stream()
            .filter(other -> other.toLowerCase(Locale.ROOT).endsWith(ending))
            .sorted()
            .toList();
    return others.isEmpty()
        ? "there is no %s %s. Put it beside the source, or in the jar."
            .formatted(kind, Spelling.quote(name))
        : Spelling.unknown(kind, name, others);
  }

  private byte[] read(String name) throws IOException {
    String plain = ResourceNames.plain(name);
    byte[] bytes = contents.get(plain);
    if (bytes == null) {
      bytes = store.read(plain);
      contents.put(plain, bytes);
    }
    return bytes;
  }

  /** Joins each accent to its letter, as the fonts have them. */
  static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  static boolean leavesTheFolder(String name) {
    return name.matches("(/|(.*/)?\\.\\./).*|.*[\\\\:].*");
  }
}
