package brickphone.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.loader.AppFile;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Skins;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.testing.Await;
import brickphone.testing.Jar;
import brickphone.text.Json;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;

/** Packs apps with brickphone-web.jar, and plays them. Each pack takes long, so there are few. */
class PackedPageIT {
  private static final Path WEB_JAR = Jar.FILE.resolveSibling("brickphone-web.jar");
  private static final Path EXAMPLES = Path.of("examples").toAbsolutePath();
  private static final Path APPS = Path.of("src/test/resources/apps/page").toAbsolutePath();

  private static final String HAS_MAGENTA =
      """
      document.getElementById("first-lit").getContext("2d").getImageData(0, 0, 300, 600).data
        .some((red, i, all) => i % 4 === 0 && red > 200 && all[i + 1] < 60 && all[i + 2] > 200)
      """;

  private static Chromium page;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws IOException {
    page = Chromium.start();
    page.emulate(1280, 720, 1, false);
  }

  @BeforeEach
  void clearStorage() {
    page.resetStorage(Map.of());
  }

  @AfterAll
  static void quit() {
    if (page != null) {
      page.quit();
    }
  }

  private Jar.Result pack(Path app, String... options) {
    ProcessBuilder command = Jar.command(folder, "pack", app.toString());
    command.command().replaceAll(word -> word.replace(Jar.FILE.toString(), WEB_JAR.toString()));
    command.command().addAll(List.of(options));
    return Jar.run(command);
  }

  private Path packed(Path app, String... options) {
    Jar.Result result = pack(app, options);
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.err()).isEmpty();
    return folder.resolve(options[1]);
  }

  private void assertSameTrace(Path app, Path replay) throws IOException {
    Jar.Result onJvm = Jar.run(folder, "trace", replay.toString(), "--app", app.toString());
    assertThat(onJvm.status()).as(onJvm.err()).isZero();
    assertThat(
            page.executeScript("return brickphone.trace(arguments[0])", Files.readString(replay)))
        .isEqualTo(onJvm.out());
  }

  private static String stored(String key) {
    return (String) page.executeScript("return localStorage[arguments[0]] ?? ''", key);
  }

  @Test
  void landerGivesTheTraceOfTheJvmFromItsZip() throws IOException {
    Path lander = EXAMPLES.resolve("Lander.java");
    try (FileSystem zip = FileSystems.newFileSystem(packed(lander, "-o", "lander.zip"))) {
      page.open(Files.copy(zip.getPath("index.html"), folder.resolve("index.html")), "", "");
    }

    assertSameTrace(lander, EXAMPLES.resolve("Lander.replay"));
  }

  @Test
  void floeIsPlayedInTheChosenLookAndContinuesFromSavesOfItsOwn() throws IOException {
    Path floe = EXAMPLES.resolve("floe/Floe.java");
    Path skin = Files.copy(Path.of("skins/aerial.svg"), folder.resolve("My own.svg"));
    Path file =
        packed(
            floe,
            "-o",
            "floe.html",
            "--palette=mint",
            "--look=flat",
            "--cover=#f0f",
            "--skin=" + skin);
    page.open(file, "", "");
    assertThat(page.getTitle()).isEqualTo("Floe");
    assertSameTrace(floe, EXAMPLES.resolve("floe/Floe.replay"));

    int mint = LcdStyle.Palette.MINT.lit;
    assertThat(page.executeScript("return glass.style.background"))
        .isEqualTo("rgb(%d, %d, %d)".formatted(mint >> 16, (mint >> 8) & 255, mint & 255));
    assertThat(page.holds("lcd.width * 48 === lcd.height * 84")).as("square pixels").isTrue();
    Await.until("a magenta cover", () -> page.holds(HAS_MAGENTA));
    Dimension shown = page.findElement(By.id("first-lit")).getSize();
    assertThat(shown.width)
        .isCloseTo(Skins.builtIn("aerial").geometry().widthAt(shown.height), within(2));

    page.awaitText("hint", "selects");
    page.type(Keys.ENTER, "5", Keys.ARROW_UP, Keys.ESCAPE);
    String saved =
        Await.until(
            "the paused game",
            () -> stored("brickphone-floe/1/paused/floe"),
            text -> text.contains("press 2"));
    Replay paused = Replay.parse(saved, "it", List.of(AppFile.at(floe).load()));
    page.reload("");
    page.awaitText("hint", "selects");
    page.type(Keys.ENTER);
    page.awaitScreen(Playback.of(paused, Output.NONE).game().frame());
    assertThat(
            page.holds(
                "Object.keys(localStorage).every(key => key.startsWith('brickphone-floe/'))"))
        .isTrue();
  }

  @Test
  void anAppBehavesAsOnTheJvmAndItsCrashesAreTold() throws IOException {
    String log =
        Json.quote(
            "start; late; [ONE, TWO] 1 1.5; 1 19; true;  / by zero / by zero;  -1 -2147483648;"
                + " [1, 4, 5, 3, 6, 2, 7] 90 49; -2 2; [a, b, c]; [#, ., #] [a, bc][, a];"
                + " 0|%n%|; 3 true; 3725 2:5; één6");
    Path trials = APPS.resolve("Trials.java");
    Path replay =
        Files.writeString(
            folder.resolve("a.replay"), "app trials\ntap 1\nexpect memory log " + log);
    assertThat(Jar.run(folder, "verify", "a.replay", "--app", trials.toString()).status()).isZero();

    page.open(packed(trials, "-o", "trials.html"), "", "");
    assertThat(page.getTitle()).isEqualTo("</title><b>&amp;");
    assertThat(page.findElements(By.tagName("b"))).isEmpty();
    page.type(Keys.ENTER, "1", "1");
    assertSameTrace(trials, replay); // A second game, while the first is on.
    page.type("1");
    page.awaitScreen(Frame.drawn(screen -> screen.fill(3, 0, 1, 1)));

    for (String crash : List.of("7", "9")) {
      page.type(crash);
      Await.until("word of the crash", () -> page.findElement(By.id("crash-dialog")).isDisplayed());
      assertThat(stored("brickphone-trials/1/memory/trials")).endsWith(log);
      assertThat(stored("brickphone-trials/1/score/trials//3")).isNotEmpty();
      page.type(Keys.ENTER);
      Await.until(
          "the dialog to let go", () -> page.holds("document.activeElement === document.body"));
      page.type(Keys.ESCAPE, Keys.ENTER);
      page.awaitScreen(Frame.drawn(screen -> screen.fill(0, 0, 1, 1)));
    }
  }

  @Test
  void aCallThatTheCompilerLacksIsNamedWithItsLine() {
    Jar.Result result = pack(APPS.resolve("Lacking.java"), "-o", "lacking.html");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err().lines().skip(1))
        .containsExactly(
            "Lacking.java:7: a page has no java.util.StringJoiner",
            "Lacking.java:9: a page has no java.lang.System.exit(int)");
    assertThat(folder.toFile().list()).noneMatch(name -> name.contains("lacking"));
  }
}
