package brickphone.testing;

import brickphone.core.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Compares frames with the text pictures in src/test/resources/screens. After a change of art, run
 * the tests with -Dscreens.update and review the diff.
 */
public final class Pictures {
  private static final Path FOLDER = Path.of("src/test/resources/screens");

  private Pictures() {}

  /** Asserts that a frame is the picture with a name such as {@code snake/start}. */
  public static void assertScreen(String name, Frame actual) {
    Path file = FOLDER.resolve(name + ".txt");
    try {
      if (System.getProperty("screens.update") != null) {
        Files.createDirectories(file.getParent());
        Files.writeString(file, actual.toString());
      }
      Frame expected = Frame.of(Files.readString(file));
      if (!actual.equals(expected)) {
        throw new AssertionError(
            "Not as in "
                + file
                + " (+ is extra, - is missing):\n"
                + actual.differenceFrom(expected));
      }
    } catch (IOException e) {
      throw new AssertionError("There is no " + file + " for:\n" + actual, e);
    }
  }
}
