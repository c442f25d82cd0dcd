package brickphone.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import brickphone.capture.ReplayFile;
import brickphone.core.Frame;
import brickphone.core.Program;
import brickphone.loader.AppFile;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Skins;
import brickphone.testing.Await;
import brickphone.testing.Jar;
import brickphone.text.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;

/** Packs an app with brickphone-web.jar, and plays it. A pack takes long, so there is only one. */
class PackedPageIT {
  private static final Path WEB_JAR = Jar.FILE.resolveSibling("brickphone-web.jar");
  private static final Path EXAMPLES = Path.of("examples");
  private static final Path APPS = Path.of("src/test/resources/apps/page");

  /** What Trials.java remembers on a JVM. */
  private static final String LOG =
      Json.quote(
          "start; late; [ONE, TWO] 1 1.5; 1 19; true;  / by zero / by zero;  -1 -2147483648;"
              + " [1, 4, 5, 3, 6, 2, 7] 90 49; -2 2; [a, b, c]; [#, ., #] [a, bc][, a];"
              + " 0|%n%|; 3 true; 3725 2:5; één6; exact; 2.0 -1.5 NaN; 1,é");

  private static final String HAS_MAGENTA =
      """
      document.getElementById("first-lit").getContext("2d").getImageData(0, 0, 300, 600).data
        .some((red, i, all) => i % 4 === 0 && red > 200 && all[i + 1] < 60 && all[i + 2] > 200)
      """;

  private static Program arcade;
  private static Chromium page;

  @TempDir static Path folder;

  @BeforeAll
  static void packAndStart() throws IOException {
    Files.createDirectory(folder.resolve("texts"));
    for (Path from : List.of(APPS, APPS.resolve("texts"), EXAMPLES, EXAMPLES.resolve("floe"))) {
      try (Stream<Path> files = Files.list(from)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path to = from.endsWith("texts") ? folder.resolve("texts") : folder;
          Files.copy(file, to.resolve(file.getFileName()));
        }
      }
    }
    Files.writeString(folder.resolve("fuse\u0301e.csv"), "1,e\u0301\r");
    Files.writeString(folder.resolve("passwords.txt"), "swordfish");
    Files.copy(Path.of("skins/aerial.svg"), folder.resolve("My own.svg"));
    String words =
        "pack,Arcade.java,-o,a.zip,--palette=mint,--look=flat,--cover=#f0f,--skin=My own.svg";
    ProcessBuilder pack = Jar.command(folder, words.split(",", -1));
    pack.command().replaceAll(word -> word.replace(Jar.FILE.toString(), WEB_JAR.toString()));

    // The compiler fills a small heap often.
    pack.command().addAll(1, List.of(System.getProperty("test.heap", "-Xms1g").split(" ")));

    Jar.Result result = Jar.run(pack);

    assertThat(result.err()).isEmpty();
    try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"))) {
      Files.copy(zip.getPath("index.html"), folder.resolve("index.html"));
    }
    arcade = AppFile.at(folder.resolve("Arcade.java")).load();
    page = Chromium.start();
    page.emulate(1280, 720, 1, false);
  }

  @BeforeEach
  void openAfresh() {
    page.resetStorage(Map.of());
    page.open(folder.resolve("index.html"), "", "");
  }

  @AfterAll
  static void quit() {
    if (page != null) {
      page.quit();
    }
  }

  private static void assertSameTrace(String replay) throws IOException {
    Path file = Files.writeString(folder.resolve("a.replay"), replay);
    assertThat(page.executeScript("return brickphone.trace(arguments[0])", replay))
        .isEqualTo(Traces.of(ReplayFile.read(file, List.of(arcade)).replay()));
  }

  private static String stored(String key) {
    return (String) page.executeScript("return localStorage[arguments[0]] ?? ''", key);
  }

  @ParameterizedTest
  @CsvSource({"lander, Lander.replay", "floe, Floe.replay"})
  void anExampleGivesTheTraceOfTheJvm(String game, String replay) throws IOException {
    String chosen = "app arcade\nmemory game " + Json.quote(game);

    assertSameTrace(Files.readString(folder.resolve(replay)).replace("app " + game, chosen));
  }

  @Test
  void holdsNothingOfItsAuthorsButTheNamedFiles() throws IOException {
    String packed = (String) page.executeScript("return document.getElementById('wasm').text");
    byte[] zipped = Base64.getMimeDecoder().decode(packed);
    try (var wasm = new GZIPInputStream(new ByteArrayInputStream(zipped))) {
      String code = new String(wasm.readAllBytes(), ISO_8859_1);
      assertThat(
              Stream.of("one two.txt", "swordfish", "passwords", "" + folder.getFileName())
                  .filter(code::contains))
          .containsExactly("one two.txt");
    }
  }

  @Test
  void holdsItsLicencesAsThePhonesOwnPageDoes() throws IOException {
    for (Path file :
        List.of(folder.resolve("index.html"), Jar.FILE.resolveSibling("brickphone.html"))) {
      String html = Files.readString(file);
      assertThat(
              Stream.of(
                  "MIT License",
                  "END OF TERMS AND CONDITIONS",
                  "SHALL JCRAFT",
                  "JSR-310",
                  "UNICODE LICENSE"))
          .allMatch(html::contains);
    }
  }

  @Test
  void hasItsNameAsTextAndTheChosenLook() {
    assertThat(page.getTitle()).isEqualTo("</title><b>&amp;");
    assertThat(page.findElements(By.tagName("b"))).isEmpty();
    int mint = LcdStyle.Palette.MINT.lit;
    assertThat(page.executeScript("return glass.style.background"))
        .isEqualTo("rgb(%d, %d, %d)".formatted(mint >> 16, (mint >> 8) & 255, mint & 255));
    assertThat(page.holds("lcd.width * 48 === lcd.height * 84")).as("square pixels").isTrue();
    Await.until("a magenta cover", () -> page.holds(HAS_MAGENTA));
    Dimension shown = page.findElement(By.id("first-lit")).getSize();
    assertThat(shown.width)
        .isCloseTo(Skins.builtIn("aerial").geometry().widthAt(shown.height), within(2));
  }

  @Test
  void sharesAGameInItsOwnSkin() {
    page.awaitText("hint", "selects");
    page.type(Keys.ENTER, "1", "3");
    page.findElement(By.id("command-share")).click();
    page.findElement(By.id("share-phone")).click();
    page.awaitText("share-news", "GIF");

    String shape =
        "const gif = document.getElementById('share-preview'); return gif.decode().then(() => gif.naturalWidth / gif.naturalHeight)";
    assertThat((Double) page.executeScript(shape))
        .isCloseTo(Skins.builtIn("aerial").geometry().widthAt(1000) / 1000.0, within(0.02));
  }

  @Test
  void continuesFromSavesOfItsOwn() {
    page.awaitText("hint", "selects");
    page.type(Keys.ENTER, "1", "3", Keys.ESCAPE);
    Await.until(
        "the paused game", () -> stored("brickphone-arcade/1/paused/arcade").contains("press 3"));
    page.reload("");
    page.awaitText("hint", "selects");
    page.type(Keys.ENTER);

    page.awaitScreen(Frame.drawn(screen -> screen.fill(2, 0, 1, 1)));
    assertThat(
            page.holds(
                "Object.keys(localStorage).every(key => key.startsWith('brickphone-arcade/'))"))
        .isTrue();
  }

  @Test
  void anAppBehavesAsOnTheJvmAndItsCrashesAreTold() throws IOException {
    page.type(Keys.ENTER, "1", "1");
    // A second game, while the first is on.
    assertSameTrace("app arcade\ntap 1\nexpect memory log " + LOG);
    page.type("1");
    page.awaitScreen(Frame.drawn(screen -> screen.fill(3, 0, 1, 1)));

    for (String crash : List.of("7", "9")) {
      page.type(crash);
      Await.until("word of the crash", () -> page.findElement(By.id("crash-dialog")).isDisplayed());
      assertThat(stored("brickphone-arcade/1/memory/arcade")).endsWith(LOG);
      assertThat(page.holds("Object.keys(localStorage).some(key => /score.arcade.*3$/.test(key))"))
          .isTrue();
      page.type(Keys.ENTER);
      Await.until(
          "the dialog to let go", () -> page.holds("document.activeElement === document.body"));
      page.type(Keys.ESCAPE, Keys.ENTER);
      page.awaitScreen(Frame.drawn(screen -> screen.fill(0, 0, 1, 1)));
    }
  }
}
