package brickphone.loader;

import brickphone.api.Sprite;
import brickphone.io.Errors;
import brickphone.io.InputFiles;
import brickphone.text.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The PNG files of one version of an app. Each is read once, so a game played again is the same.
 */
abstract class PictureFiles {
  private static final int LIMIT_MEGABYTES = 8;

  private final Map<String, Sprite> loaded = new ConcurrentHashMap<>();

  /** Returns a file's contents, or throws NoSuchFileException. */
  abstract byte[] read(String name) throws IOException;

  /** Returns the names of the files that are there, for a hint. */
  abstract List<String> names();

  /** Throws IllegalArgumentException, which reaches the app, where there is no such picture. */
  final Sprite load(String name) {
    return loaded.computeIfAbsent(name, this::decode);
  }

  private Sprite decode(String name) {
    if (name.matches("(/|(.*/)?\\.\\./).*|.*[\\\\:].*")) {
      throw new IllegalArgumentException(
          "Name a picture as in \"ship.png\" or \"art/ship.png\", not " + Spelling.quote(name));
    }
    try {
      return PngDecoder.toSprite(read(name));
    } catch (NoSuchFileException | InvalidPathException e) {
      List<String> pictures =
          names().stream().filter(other -> other.matches("(?i).*\\.png")).sorted().toList();
      throw new IllegalArgumentException(
          pictures.isEmpty()
              ? "there is no picture "
                  + Spelling.quote(name)
                  + ". Put it beside the source, or in the jar."
              : Spelling.unknown("picture", name, pictures));
    } catch (IOException e) {
      throw new IllegalArgumentException(Errors.cannot("read", name, e).getMessage());
    }
  }

  static PictureFiles beside(Path source, FileStamps stamps) {
    return new PictureFiles() {
      @Override
      byte[] read(String name) throws IOException {
        Path file = source.resolveSibling(name);
        stamps.note(file);
        try (InputStream in = InputFiles.open(file, LIMIT_MEGABYTES)) {
          return in.readNBytes(LIMIT_MEGABYTES << 20);
        }
      }

      @Override
      List<String> names() {
        String[] names = source.resolveSibling(".").toFile().list();
        return names == null ? List.of() : List.of(names);
      }
    };
  }

  /** Looks beside the app's class, and then at the top of the jar. */
  static PictureFiles inJar(Map<String, byte[]> entries, String folder) {
    return new PictureFiles() {
      @Override
      byte[] read(String name) throws IOException {
        byte[] bytes = entries.getOrDefault(folder + name, entries.get(name));
        if (bytes == null) {
          throw new NoSuchFileException(name);
        }
        return bytes;
      }

      @Override
      List<String> names() {
        return List.copyOf(entries.keySet());
      }
    };
  }
}
