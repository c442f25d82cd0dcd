package brickphone.web;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.core.Frame;
import brickphone.testing.Await;
import brickphone.testing.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.CommandInfo;
import org.openqa.selenium.remote.HttpCommandExecutor;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.HttpClient;
import org.openqa.selenium.remote.http.HttpMethod;

/**
 * A headless Chromium from the PATH, showing the built page. Selenium's own {@code ChromeDriver}
 * needs Selenium Manager, which downloads browsers and sends statistics, so the build leaves it
 * out.
 */
public final class Chromium extends RemoteWebDriver {
  public static final Path PAGE = Path.of("target/brickphone.html").toAbsolutePath();

  /** A point of the window, in CSS pixels. */
  public record Spot(double x, double y) {
    Spot moved(double dx, double dy) {
      return new Spot(x + dx, y + dy);
    }
  }

  /** Declares a function that reads the LCD's canvas, near the middle of each of its pixels. */
  static final String READ_SCREEN =
      """
      function readScreen() {
        const {width, height} = lcd, {data} = lcd.getContext("2d").getImageData(0, 0, width, height);
        let rows = "";
        for (let y = 0.4; y < 48; y++, rows += "\\n") {
          for (let x = 0.4; x < 84; x++) {
            const at = Math.floor(y * height / 48) * width + Math.floor(x * width / 84);
            rows += data[4 * at + 1] < 128 ? "#" : ".";
          }
        }
        return rows;
      }
      """;

  private static final String DEVTOOLS = "devtools";

  private final ChromeDriverService service;

  private Chromium(ChromeDriverService service, ChromeOptions options) {
    super(
        new HttpCommandExecutor(
            HttpClient.Factory.createDefault().createClient(service.getUrl()),
            Map.of(
                DEVTOOLS, new CommandInfo("/session/:sessionId/goog/cdp/execute", HttpMethod.POST)),
            service.getUrl()),
        options);
    this.service = service;
  }

  /** Starts one with an empty profile, or skips the test if there is none. */
  public static Chromium start() throws IOException {
    Tools.require("chromium", "chromedriver");
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--mute-audio",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-extensions",
                // Nobody sees the browser's own toolbar, whose pages take longer to load than ours.
                "--disable-features=InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
                    + "PreloadTopChromeWebUI,SpareRendererForSitePerProcess");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium refuses to start as root without it.
    }
    ChromeDriverService service =
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build();
    service.start();
    try {
      return new Chromium(service, options);
    } catch (RuntimeException e) {
      service.stop();
      throw e;
    }
  }

  static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow()
        .toFile();
  }

  @Override
  public void quit() {
    try {
      super.quit();
    } finally {
      service.stop();
    }
  }

  public Map<?, ?> devTools(String command, Map<String, ?> parameters) {
    return (Map<?, ?>) execute(DEVTOOLS, Map.of("cmd", command, "params", parameters)).getValue();
  }

  /** Makes the window a device's. */
  public void emulate(int width, int height, double ratio, boolean touch) {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", ratio, "mobile", touch));
    devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", touch, "maxTouchPoints", 5));
  }

  /**
   * Leaves just these items in the storage that all files share. A script that runs before the page
   * must not do this: if a file uses its storage that early, Chromium may drop all its writes.
   */
  public void resetStorage(Map<String, String> items) {
    get(Path.of("src/test/resources/blank.html").toUri().toString());
    executeScript("localStorage.clear(); Object.assign(localStorage, arguments[0])", items);
  }

  /** Loads the page afresh, after running a script, and waits for a phone or a refusal. */
  public void open(String fragment, String scriptBefore) {
    open(PAGE, fragment, scriptBefore);
  }

  void open(Path file, String fragment, String scriptBefore) {
    openAddress(file.toUri() + fragment, scriptBefore);
  }

  void openAddress(String address, String scriptBefore) {
    if (getCurrentUrl().startsWith(address.split("#", -1)[0])) {
      get("about:blank"); // Or the browser might only follow the fragment.
    }
    load(() -> get(address), scriptBefore);
  }

  void reload(String scriptBefore) {
    load(navigate()::refresh, scriptBefore);
  }

  private void load(Runnable navigation, String scriptBefore) {
    Map<?, ?> added =
        devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", scriptBefore));
    navigation.run();
    devTools(
        "Page.removeScriptToEvaluateOnNewDocument", Map.of("identifier", added.get("identifier")));
    Await.until("the page", () -> holds("window.brickphone || !unsupported.hidden"));
  }

  public boolean holds(String expression) {
    return Boolean.TRUE.equals(executeScript("return Boolean(" + expression + ")"));
  }

  public String text(String id) {
    return findElement(By.id(id)).getDomProperty("textContent");
  }

  public String awaitText(String id, String part) {
    return Await.until(id + " to say " + part, () -> text(id), text -> text.contains(part));
  }

  public Frame screen() {
    return Frame.of((String) executeScript(READ_SCREEN + "return readScreen();"));
  }

  public void awaitScreen(Frame wanted) {
    Await.until("this screen:\n" + wanted, this::screen, wanted::equals);
  }

  public Spot middleOf(String id) {
    var box = findElement(By.id(id)).getRect();
    assertThat(box.width).as("the width of " + id).isPositive();
    return new Spot(box.x + box.width / 2.0, box.y + box.height / 2.0);
  }

  /** Sends a "touchStart", "touchMove" or "touchEnd", with every finger that is then down. */
  public void touch(String type, Spot... fingers) {
    List<Map<String, ?>> points = new ArrayList<>();
    for (Spot finger : fingers) {
      points.add(Map.of("x", finger.x(), "y", finger.y(), "id", points.size()));
    }
    devTools("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
  }

  public void type(CharSequence... keys) {
    new Actions(this).sendKeys(keys).perform();
  }

  /** The taps have their own times, so that they are as quick on a slow computer. */
  void doubleTap(String id) {
    Spot spot = middleOf(id);
    double seconds = System.currentTimeMillis() / 1000.0;
    for (int step = 0; step < 4; step++) {
      boolean lands = step % 2 == 0;
      devTools(
          "Input.dispatchTouchEvent",
          Map.of(
              "type", lands ? "touchStart" : "touchEnd",
              "touchPoints", lands ? List.of(Map.of("x", spot.x(), "y", spot.y())) : List.of(),
              "timestamp", seconds + step * 0.05));
    }
  }

  public void tap(String id) {
    touch("touchStart", middleOf(id));
    touch("touchEnd");
  }
}
