package brickphone.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.testing.Jar;
import brickphone.testing.Wine;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What differs on Windows, tried on Windows' own JDK under Wine. */
class WindowsIT {
  private static Wine wine;

  @TempDir Path folder;

  @BeforeAll
  static void startWine() {
    wine = Wine.start();
  }

  @AfterAll
  static void stopWine() throws IOException {
    if (wine != null) {
      wine.close();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "new Nul, Windows keeps the name Nul",
    "export a.replay -o con.gif, Windows keeps the name con.gif",
    "trace a|b.replay, A name can't hold"
  })
  void aNameThatWindowsWontHaveIsRefused(String args, String message) {
    Jar.Result result = Jar.run(wine.jar(folder, args.split(" ", -1)));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message).doesNotContain("LC_ALL");
  }
}
