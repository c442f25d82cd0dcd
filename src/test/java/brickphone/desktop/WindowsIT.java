package brickphone.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.capture.Decoded;
import brickphone.capture.ReplayFile;
import brickphone.core.Frame;
import brickphone.testing.Await;
import brickphone.testing.FileHolder;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.Wine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What differs on Windows, tried on Windows' own JDK under Wine. */
class WindowsIT {
  private static final String SHELL_FOLDERS =
      "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Explorer\\User Shell Folders";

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

  @Test
  void capturesFollowAPicturesFolderThatWasMoved() throws IOException {
    Path moved = Files.createDirectories(folder.resolve("OneDrive/Imágenes"));
    String[] move = {
      "reg", "add", SHELL_FOLDERS, "/f", "/v", "My Pictures", "/d", Wine.path(moved)
    };
    assertThat(Jar.run(wine.command(folder, move)).status()).isZero();

    try (LivePhone phone = LivePhone.start(wine.display(), wine.jar(folder, "--mute"))) {
      phone.key("r");
      phone.key("Escape");
      phone.key("r");
      phone.awaitOut("Saved ");
    }

    assertThat(gifsIn(moved.resolve("Brickphone"))).hasSize(1);
  }

  @Test
  void theGameAndItsCapturesSurviveAProgramThatHoldsTheirFiles() throws Exception {
    Path paused = folder.resolve("home/paused/snake.replay");
    Path captures = Files.createDirectories(folder.resolve("home/captures"));
    try (LivePhone phone = start("play snake --seed 2 --set level=1 --save-replay last.replay")) {
      Await.until("a saved game", () -> Files.exists(paused));
      Path log = folder.resolve("held.txt");
      String classes = Wine.path(Path.of("target/test-classes"));
      String[] hold = {"-cp", classes, FileHolder.class.getName(), "home/paused", "home/captures"};
      Process holder = wine.java(folder, hold).redirectOutput(log.toFile()).start();
      try {
        Await.until("the held game", () -> Files.readString(log).contains("snake.replay"));
        phone.key("r g");
        Await.until("a held capture", () -> Files.readString(log).contains(".gif"));
        // Long enough for the game to be saved again, and for the snake to move.
        for (int step = 0; step < 4; step++) {
          Frame before = phone.frame();
          phone.awaitFrame("a step", frame -> !frame.equals(before));
        }
        phone.key("r");
      } finally {
        holder.destroyForcibly().onExit().join();
      }
      Await.until("two captures", phone::out, out -> out.split("Saved ", -1).length > 2);
      assertThat(phone.quit().status()).isZero();
    }

    assertThat(gifsIn(captures)).hasSize(2);
    for (Path gif : gifsIn(captures)) {
      assertThat(Decoded.frames(gif)).hasSizeGreaterThan(1);
    }
    long played = millisOf(folder.resolve("last.replay"));
    assertThat(millisOf(paused)).isEqualTo(played);

    try (LivePhone phone = start("")) {
      Frame menu = phone.frame();
      phone.key("Return");
      phone.awaitFrame("the game", frame -> !frame.equals(menu));
      phone.key("Right");
      Await.until("the game to go on", () -> millisOf(paused) > played);
    }
    assertThat(paused).content().contains("seed 2\n");
  }

  private LivePhone start(String args) throws IOException {
    String all = "--mute --look flat --home home " + args;
    return LivePhone.start(wine.display(), wine.jar(folder, all.strip().split(" ", -1)));
  }

  private static long millisOf(Path replay) {
    return ReplayFile.read(replay, BuiltInApps.builtIn()).replay().millis();
  }

  private static List<Path> gifsIn(Path place) throws IOException {
    try (Stream<Path> files = Files.list(place)) {
      return files.filter(file -> file.toString().endsWith(".gif")).toList();
    }
  }
}
