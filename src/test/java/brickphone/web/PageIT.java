package brickphone.web;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.capture.Decoded;
import brickphone.capture.ReplayFile;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.link.Links;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.replay.Step;
import brickphone.session.FakePhone;
import brickphone.share.TestLinks;
import brickphone.testing.Await;
import brickphone.testing.Commands;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import brickphone.web.Chromium.Spot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** Plays the built page in one Chromium. */
class PageIT {
  private static final String SETTING = "brickphone/1/setting/";
  private static final String PAUSED_SNAKE = "brickphone/1/paused/snake";

  /** Notes every uncaught error, and every request that the page's policy stops. */
  private static final String WATCH =
      """
      window.errors = [];
      addEventListener("error", event => errors.push(event.message));
      addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
      addEventListener("securitypolicyviolation", event => errors.push(event.blockedURI));
      """;

  private static Chromium page;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws IOException {
    page = Chromium.start();
  }

  @AfterAll
  static void quit() {
    if (page != null) {
      page.quit();
    }
  }

  @AfterEach
  void nothingWentWrong() {
    assertThat((List<?>) page.executeScript("return errors")).isEmpty();
  }

  private static void onSmartphone(Map<String, String> stored, String link, String scriptBefore) {
    page.resetStorage(stored);
    page.emulate(390, 664, 2, true);
    page.open(link, WATCH + scriptBefore);
  }

  private static void onComputer(Map<String, String> stored, String scriptBefore) {
    page.resetStorage(stored);
    page.emulate(1280, 720, 1, false);
    page.open("", WATCH + scriptBefore);
  }

  private static Replay paused() {
    return Games.replay(
        (String) page.executeScript("return localStorage[arguments[0]]", PAUSED_SNAKE));
  }

  private static Frame lastFrame(Replay game) {
    return Playback.of(game, Output.NONE).game().frame();
  }

  private static void awaitDown(String... ids) {
    String down = "return [...document.querySelectorAll('.down')].map(key => key.id)";
    Await.until("keys to be down", () -> page.executeScript(down), List.of(ids)::equals);
  }

  @Test
  void everyCommittedReplayGivesTheTraceOfTheJvmWhoseJarHoldsNoneOfThePage() throws Exception {
    onComputer(Map.of(), "");
    Traces.assertThoseOfTheJvm(page);
    try (JarFile jar = new JarFile(Jar.FILE.toFile())) {
      assertThat(jar.stream().map(Object::toString))
          .noneMatch(name -> name.startsWith("brickphone/web") || name.contains("teavm"));
    }
  }

  @Test
  void aGameIsPlayedByTouchAndContinuesAfterAReloadAndItsGifVerifies() throws IOException {
    onSmartphone(Map.of(SETTING + "snake.level", "1"), "", "");
    page.awaitScreen(
        new FakePhone()
            .set("snake.level", "1")
            .games(games -> games.menus.open(BuiltInApps.SNAKE))
            .frame);
    page.tap("key-navi");
    page.awaitText("hint", "steer");

    Spot besideFour = page.middleOf("key-4").moved(-55, 0);
    page.touch("touchStart", besideFour);
    awaitDown("key-4");
    page.touch("touchStart", besideFour, page.middleOf("key-9"));
    awaitDown("key-4", "key-9");
    page.touch("touchEnd");
    Spot screen = page.middleOf("lcd");
    page.touch("touchStart", screen);
    page.touch("touchMove", screen.moved(4, -40));
    awaitDown("key-2");
    page.touch("touchEnd");
    awaitDown();
    Frame turning = page.screen();
    Await.until("the snake to move", page::screen, frame -> !frame.equals(turning));
    assertThat(page.holds("scrollY === 0 && visualViewport.scale === 1")).isTrue();

    page.emulate(667, 320, 2, true);
    page.awaitText("hint", "selects"); // Turning the smartphone has paused the game.
    assertEveryButtonHasANameAndFits();
    page.emulate(320, 480, 2, true);
    page.reload(WATCH);
    assertEveryButtonHasANameAndFits();
    Replay game = paused();
    assertThat(game.steps())
        .containsSubsequence(
            new Step.Press(Key.FOUR), new Step.Press(Key.NINE), new Step.Press(Key.TWO));
    page.tap("key-navi");
    page.awaitScreen(lastFrame(game));

    page.devTools(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
    page.tap("command-share");
    page.awaitText("share-news", "GIF");
    page.tap("share-download");
    Path gif = folder.resolve("brickphone-snake.gif");
    Await.until("the GIF", () -> Files.exists(gif));
    assertThat(ReplayFile.read(gif, BuiltInApps.builtIn()).replay().toText())
        .isEqualTo(game.toText());
    page.tap("share-close");

    page.touch("touchStart", page.middleOf("command-rewind"));
    page.awaitScreen(lastFrame(game.upTo(0)));
    page.touch("touchEnd");
    page.awaitText("hint", "Rewound");
  }

  @Test
  void theShareDialogMakesEachFramingAsTheJarDoesAndRemembersItsChoices() throws IOException {
    Replay game = Games.replay("app snake; seed 7; wait 300; tap 2; wait 2700");
    Files.writeString(folder.resolve("a.replay"), game.toText());
    Map<String, String> stored =
        Map.of(
            PAUSED_SNAKE,
            game.toText(),
            SETTING + "cover",
            "cherry",
            SETTING + "capture-scale",
            "2");
    onSmartphone(stored, "", "");
    page.emulate(320, 480, 2, true);
    page.devTools(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
    page.tap("command-share");
    page.findElement(By.id("share-clip")).sendKeys(Keys.ARROW_DOWN);
    page.tap("share-caption");
    page.type("So close ☃");
    page.awaitText("share-news", "fonts have no");
    assertThat(page.findElement(By.id("share-download")).isEnabled()).isFalse();
    page.type(Keys.BACK_SPACE);

    assertSharedAsByTheJar("screen", " --margin 4");
    assertSharedAsByTheJar("close-up", " --cover cherry --close-up");
    page.emulate(568, 320, 2, true);
    assertSharedAsByTheJar("phone", " --cover cherry --margin 4");

    // This worker never answers.
    page.reload(
        WATCH
            + "Worker = class { postMessage() { window.busy = true; } terminate() { busy = false; } };");
    page.tap("command-share");
    Await.until("the work to start", () -> page.holds("window.busy"));
    assertThat(
            page.executeScript(
                "return [...document.querySelectorAll('#share-body :checked, #share-caption')].map(field => field.value)"))
        .isEqualTo(List.of("The whole game", "phone", ""));
    page.tap("share-stop");
    Await.until("the work to end", () -> page.holds("!busy"));
    assertThat(page.text("share-news")).isEqualTo("Cancelled.");
  }

  /** A browser draws a skin a little differently from the jar, so pixels are only nearly equal. */
  private void assertSharedAsByTheJar(String framing, String options) throws IOException {
    page.tap("share-" + framing);
    page.awaitText("share-news", "GIF");
    page.tap("share-download");
    Path download = folder.resolve("brickphone-snake.gif");
    Await.until("the GIF", () -> Files.exists(download));
    Path gif = Files.move(download, folder.resolve(framing + ".gif"));
    assertThat(Commands.run(folder, "verify", gif.toString()).status()).isZero();

    Path ofJar = folder.resolve("jar-" + framing + ".gif");
    List<String> export =
        new ArrayList<>(List.of(("export a.replay --scale 2" + options).split(" ")));
    export.addAll(List.of("--caption", "So close", "-o", ofJar.toString()));
    assertThat(Commands.run(folder, export.toArray(String[]::new)).status()).isZero();
    assertThat(Decoded.frames(gif).stream().map(Decoded::start).limit(10).toList())
        .isEqualTo(Decoded.frames(ofJar).stream().map(Decoded::start).limit(10).toList());
    BufferedImage ours = ImageIO.read(gif.toFile());
    BufferedImage theirs = ImageIO.read(ofJar.toFile());
    assertThat(ours.getRaster().getBounds()).isEqualTo(theirs.getRaster().getBounds());
    double error = 0;
    for (int y = 0; y < ours.getHeight(); y++) {
      for (int x = 0; x < ours.getWidth(); x++) {
        error += Math.abs((ours.getRGB(x, y) >> 16 & 255) - (theirs.getRGB(x, y) >> 16 & 255));
      }
    }
    assertThat(error / ours.getWidth() / ours.getHeight())
        .as("the mean error in red")
        .isLessThan(12);
  }

  private static void assertEveryButtonHasANameAndFits() {
    Await.until(
        "all to fit",
        () ->
            page.holds(
                """
                [...document.querySelectorAll("nav button:not(#command-link), main button, #lcd")].every(element => {
                  const box = element.getBoundingClientRect();
                  return element.ariaLabel && box.width > 24 && box.x >= 0 && box.y >= 0
                    && box.right <= innerWidth && box.bottom <= innerHeight;
                })
                """));
  }

  @Test
  void aFirstVisitWakesAndWarnsOfNothingAndThePhoneKnowsItsVersion() throws IOException {
    onSmartphone(Map.of(), "", "");
    page.awaitScreen(new FakePhone().games(games -> games.menus.open(BuiltInApps.SNAKE)).frame);
    assertThat(page.executeScript("return Object.keys(localStorage)"))
        .isEqualTo(List.of(SETTING + "wake"));
    assertThat(page.text("status")).isEmpty();
    page.type(Keys.ESCAPE, Keys.ESCAPE, Keys.ESCAPE, "*#0000#");
    page.awaitScreen(new FakePhone().type("*#0000#").frame);
  }

  @Test
  void aLinkIsWatchedSharedAndOpenedAgain() throws IOException {
    Replay game = Games.replay("app snake; seed 7; wait 300; tap 2; wait 600s");
    String link = TestLinks.of(game.toText());
    onSmartphone(
        Map.of(),
        link,
        """
        navigator.canShare = () => true;
        navigator.share = async ({files}) => { window.shared = files[0]; };
        navigator.clipboard.writeText = async text => { window.copied = text; };
        """);
    page.tap("command-link");
    page.awaitText("status", "Copied");
    String copied = page.executeScript("return copied").toString();
    assertThat(copied).as("a file's path is private").startsWith("#game=");
    assertThat(Games.frames(Links.read(copied, BuiltInApps.builtIn())))
        .isEqualTo(Games.frames(game));

    page.tap("command-share");
    page.findElement(By.id("share-clip")).sendKeys(Keys.END);
    page.awaitText("share-news", "PNG");
    page.findElement(By.id("share-send")).sendKeys(Keys.ENTER);
    Await.until(
        "the share sheet", () -> page.holds("window.shared?.name === 'brickphone-snake.png'"));
    // On Windows the sheet has only opened by now.
    assertThat(page.text("status")).doesNotContain("Shared");
    assertThat(page.findElement(By.id("share-download")).isDisplayed()).isTrue();
    page.type(Keys.ESCAPE);
    Frame afterTheDialogs = page.screen();
    Await.until("the replay to go on", page::screen, frame -> !frame.equals(afterTheDialogs));

    page.type(Keys.ESCAPE);
    page.awaitText("hint", "selects");
    page.executeScript("location.hash = arguments[0]", link);
    page.awaitText("hint", "beat it");

    page.executeScript("location.hash = arguments[0]", TestLinks.of("app <b>x</b>"));
    page.awaitText("status", "<b>x</b>");
    Path gif = Path.of("src/test/resources/shared/1.1.0/part.gif").toAbsolutePath();
    page.type(Keys.ESCAPE);
    page.awaitText("hint", "selects");
    page.findElement(By.id("file")).sendKeys(gif.toString());
    page.awaitText("hint", "beat it");
    assertThat(page.executeScript("return Object.keys(localStorage)"))
        .as("only the dialog's choice")
        .isEqualTo(List.of(SETTING + "capture"));
  }

  @Test
  void theKeyboardAndAGamepadPlayWithSoundAndHidingTheTabSaves() {
    onComputer(
        Map.of(),
        """
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
          window.heard ||= this.buffer.getChannelData(0).some(sample => sample > 0.01);
          start.call(this, when);
        };
        window.pad = {index: 0, axes: [0, 0], buttons: Array.from(Array(16), () => ({}))};
        navigator.getGamepads = () => [pad];
        """);
    page.type(Keys.ENTER, Keys.ARROW_UP);
    page.awaitText("hint", "Enter pauses");
    assertThat(page.holds("window.heard")).isTrue();
    page.executeScript("pad.buttons[14].pressed = true");
    awaitDown("key-4");

    String first = page.getWindowHandle();
    page.switchTo().newWindow(WindowType.TAB).close();
    page.switchTo().window(first);
    page.awaitText("hint", "selects");
    assertThat(paused().steps()).contains(new Step.Press(Key.TWO), new Step.Press(Key.FOUR));
  }

  @Test
  void aResultIsToldAndFeltAndDoesNotHideThatItCouldNotBeStored() {
    onComputer(
        Map.of(SETTING + "snake.maze", "1", SETTING + "snake.level", "9"),
        """
        navigator.vibrate = millis => { window.felt = millis; };
        Storage.prototype.setItem = () => { throw Error('full'); };
        """);
    page.type(Keys.ENTER);
    assertThat(page.awaitText("status", "Snake II is over. Score: ")).contains("blocked or full");
    assertThat(page.findElement(By.id("status")).getAriaRole()).isEqualTo("status");
    assertThat(page.holds("window.felt > 0")).isTrue();
    String asksBeforeLeaving = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))";
    assertThat(page.holds(asksBeforeLeaving)).isTrue();
  }

  @Test
  void aBackupIsDownloadedAndMergedAfterItsQuestion() {
    String game = "app snake\nwait 500\nexpect score ";
    onSmartphone(Map.of(PAUSED_SNAKE, game + 340, SETTING + "sound", "off"), "", "");
    page.devTools(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
    page.tap("command-back-up");
    Path backup = folder.resolve("brickphone-backup.txt");
    Await.until("the backup", () -> Files.exists(backup));

    page.executeScript(
        "localStorage.clear(); localStorage[arguments[0]] = arguments[1]",
        PAUSED_SNAKE,
        game + 120);
    page.findElement(By.id("file")).sendKeys(backup.toString());
    page.awaitText("keep-ours", "120");
    page.awaitText("keep-theirs", "340");
    // The second tap lands on the phone, where the button was.
    page.executeScript(
        "window.secondTapsSeen = 0; phone.addEventListener('pointerdown', () => secondTapsSeen++)");
    page.doubleTap("keep-theirs");
    page.awaitText("status", "merged");
    assertThat(page.executeScript("return secondTapsSeen")).isEqualTo(0L);
    assertThat(paused().bestExpected()).isEqualTo(340);
    assertThat(page.executeScript("return Object.keys(localStorage).join()").toString())
        .containsPattern("score/snake/[^,]*/120");
    assertThat(page.holds("document.querySelector('[title=\"Turn the sound on\"]')")).isTrue();
  }

  @Test
  void aHostedPageAsksToLastAndSaysOnceThatItMayNot() throws IOException {
    String refuse = WATCH + "navigator.storage.persist = async () => !(window.asked = true);";
    try (Site site = new Site()) {
      page.emulate(320, 568, 2, true);
      page.openAddress(site.address("phone.html"), refuse);
      page.type("m");
      page.awaitText("status", "may delete your saves");
      // Its clock stands still, so that it is unread however slow this test is.
      page.executeScript(
          "Object.assign(document.getElementById('status').getAnimations()[0], {playbackRate: 0, currentTime: 0})");
      String lowest = "return document.getElementById('status').getBoundingClientRect().bottom";
      assertThat(((Number) page.executeScript(lowest)).doubleValue())
          .isLessThan(page.middleOf("lcd").y());
      assertThat(page.devTools("Page.getAppManifest", Map.of()).get("data").toString())
          .contains("\"name\":\"Brickphone\"", "data:image/png");
      assertThat(
              (List<?>)
                  page.devTools("Page.getInstallabilityErrors", Map.of())
                      .get("installabilityErrors"))
          .isEmpty();
      assertThat(site.requests).containsExactly("/phone.html");

      // It makes way for a game's hint, and comes back if it was not read.
      page.type(Keys.ENTER);
      page.awaitText("hint", "steer");
      assertThat(page.holds("document.getElementById('status').getAnimations().length")).isFalse();
      page.type(Keys.ESCAPE);
      Await.until(
          "the warning to be told", () -> page.holds("localStorage['brickphone/told-of-backups']"));

      page.reload(refuse);
      page.type("m");
      Await.until("the browser to be asked", () -> page.holds("window.asked"));
      assertThat(page.text("status")).isEqualTo("Sound is on.");
    }
  }

  @Test
  void inASandboxedFrameAFileIsOnShowAndDialogsClose() throws IOException {
    try (Site site = new Site()) {
      page.emulate(1280, 720, 1, false);
      page.get(site.address("frame.html"));
      page.switchTo().frame(0);
      Await.until("the page", () -> page.holds("window.brickphone"));
      page.executeScript(WATCH);
      page.findElement(By.id("lcd")).click();
      page.type("m");
      page.awaitText("status", "blocked or full"); // Such a frame may not even name its storage.
      page.type("p");
      Await.until("the picture", () -> page.holds("preview.naturalWidth > 84"));
      page.findElement(By.cssSelector("#ready-dialog button:last-child")).click();
      assertThat(page.holds("document.querySelector('dialog[open]')")).isFalse();
      assertThat(page.text("status")).doesNotContain("Saved");
    }
  }

  @Test
  void anOldBrowserIsToldWhatItNeeds() {
    // This one has garbage collection, but does not know the code of try_table.
    onComputer(Map.of(), "WebAssembly.validate = bytes => !bytes.includes(0x1f);");
    assertThat(page.findElement(By.id("unsupported")).getText()).contains("Firefox 131");
  }

  /** Some of what TeaVM lacks shows only when it runs. */
  @Test
  void randomKeysShowTheScreensOfTheJvm() {
    RandomKeys expected = new RandomKeys(Long.getLong("seed", 3310));
    page.resetStorage(Map.of(SETTING + "ghosting", "off"));
    page.emulate(480, 400, 1, false); // A small LCD is quicker to paint and to read.
    page.open("", WATCH + RandomKeys.SAME_WORLD);
    List<?> screens =
        (List<?>)
            page.executeScript(
                Chromium.READ_SCREEN
                    + """
                    return arguments[0].map(key => {
                      ms += 100;
                      dispatchEvent(new KeyboardEvent("keydown", {key, code: key}));
                      dispatchEvent(new KeyboardEvent("keyup", {key, code: key}));
                      paint();
                      return readScreen();
                    });
                    """,
                expected.keys);
    assertThat(Set.copyOf(expected.frames)).hasSizeGreaterThan(300);
    for (int i = 0; i < expected.frames.size(); i++) {
      assertThat(Frame.of((String) screens.get(i)))
          .as("after %s", expected.keys.subList(Math.max(0, i - 10), i + 1))
          .isEqualTo(expected.frames.get(i));
    }
  }
}
