package brickphone.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Outside programs that some tests need. */
public final class Tools {
  private Tools() {}

  /** Skips the test, with a line that says so, unless the programs are there. CI never skips. */
  public static void require(String... programs) {
    for (String program : programs) {
      boolean found =
          Stream.of(System.getenv("PATH").split(File.pathSeparator))
              .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
      assumeUnlessCi(found, program + " is not installed");
    }
  }

  /** Skips the test, with a line that says why, unless something holds. CI fails instead. */
  public static void assumeUnlessCi(boolean holds, String otherwise) {
    if (!holds) {
      assertThat(System.getenv("CI")).as("CI may not skip, but " + otherwise).isNull();
      System.out.println("Skipping a test, since " + otherwise + ".");
      abort(otherwise);
    }
  }
}
