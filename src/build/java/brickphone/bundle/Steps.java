package brickphone.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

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
  static String run(Object... words) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(Stream.of(words).map(String::valueOf).toList());
    Process tool = builder.redirectErrorStream(true).start();
    String printed = new String(tool.getInputStream().readAllBytes(), UTF_8);
    if (tool.onExit().join().exitValue() != 0) {
      throw new IOException(words[0] + " failed:\n" + printed);
    }
    return printed;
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
