package brickphone.testing;

import brickphone.io.AtomicFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Shares drawn skins between window tests, so that each size of phone is drawn once in a build. */
final class SharedSkinCache {
  private static final Path SHARED = Path.of("target/test-skin-cache").toAbsolutePath();

  private final Path own;

  /** Fills the cache that a command will use, unless the test has made one itself. */
  SharedSkinCache(ProcessBuilder jar) {
    List<String> words = jar.command();
    Path cache =
        words.contains("--home")
            ? jar.directory()
                .toPath()
                .resolve(words.get(words.indexOf("--home") + 1))
                .resolve("cache")
            : Path.of(jar.environment().get("HOME"), ".cache/brickphone");
    own = cache.resolve("skin-images");
    if (Files.notExists(cache)) {
      copyMissing(SHARED, own);
    }
  }

  /** Gives what the command drew to later tests. */
  void share() {
    copyMissing(own, SHARED);
  }

  private static void copyMissing(Path from, Path to) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(from, "v*")) {
      for (Path file : files) {
        Path copy = Files.createDirectories(to).resolve(file.getFileName());
        if (Files.notExists(copy)) {
          AtomicFile.write(copy, temporary -> Files.write(temporary, Files.readAllBytes(file)));
        }
      }
    } catch (IOException e) {
      // The phone draws whatever is missing.
    }
  }
}
