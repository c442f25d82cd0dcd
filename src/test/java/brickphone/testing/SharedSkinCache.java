package brickphone.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Gives window tests one skin cache, so that each size of phone is drawn once in a build. */
final class SharedSkinCache {
  private static final Path FOLDER = Path.of("target/test-skin-cache").toAbsolutePath();

  private SharedSkinCache() {}

  /**
   * Links the cache that a command will use to the shared one, unless the test has made its own.
   */
  static void linkFor(ProcessBuilder jar) throws IOException {
    List<String> words = jar.command();
    Path cache =
        words.contains("--home")
            ? jar.directory()
                .toPath()
                .resolve(words.get(words.indexOf("--home") + 1))
                .resolve("cache")
            : Path.of(jar.environment().get("HOME"), ".cache/brickphone");
    if (Files.notExists(cache)) {
      Files.createDirectories(FOLDER);
      Files.createSymbolicLink(Files.createDirectories(cache).resolve("skin-images"), FOLDER);
    }
  }
}
