package brickphone.testing;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Stands in for a virus scanner: it holds open each file in some folders, and each that appears,
 * until it is ended. It prints the name of each.
 */
public final class FileHolder {
  private FileHolder() {}

  public static void main(String[] folders) throws InterruptedException {
    Map<Path, InputStream> held = new HashMap<>();
    while (true) {
      for (String folder : folders) {
        try (Stream<Path> files = Files.list(Path.of(folder))) {
          for (Path file : files.filter(Files::isRegularFile).toList()) {
            if (!held.containsKey(file)) {
              held.put(file, Files.newInputStream(file));
              System.out.println(file.getFileName());
            }
          }
        } catch (IOException | UncheckedIOException gone) {
          // The next round will find whatever took its place.
        }
      }
      Thread.sleep(10);
    }
  }
}
