package brickphone.bundle;

import brickphone.testing.Jar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** What the build of a bundle does again and again: run a tool, and remove a folder. */
final class Steps {
  private Steps() {}

  static Path jdkTool(String name) {
    return Path.of(Jar.JAVA).resolveSibling(name);
  }

  /** Returns what a tool prints, or fails with its words. */
  static String run(Object... words) {
    var tool = new ProcessBuilder(Stream.of(words).map(String::valueOf).toList());
    Jar.Result result = Jar.run(tool);
    if (result.status() != 0) {
      throw new IllegalStateException(words[0] + " failed:\n" + result.out() + result.err());
    }
    return result.out();
  }

  static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        // Unlike Files.delete, this removes read-only files on Windows too.
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }
}
