package brickphone.bench;

import brickphone.share.TestLinks;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import brickphone.web.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The longest that each kind of capture holds the page's thread, from its key to its file. */
final class WebCaptureBenchmark {
  /** Lets the phone's clock run fast, and declares a function that taps a key. */
  private static final String PREPARE =
      """
      const [timer, now] = [setTimeout, performance.now.bind(performance)];
      let skipped = 0;
      performance.now = () => now() + skipped;
      window.tap = (key, code = key, shiftKey = false) => ["keydown", "keyup"].forEach(
          type => dispatchEvent(new KeyboardEvent(type, {key, code, shiftKey})));
      window.skip = async seconds => {
        for (let step = 0; step < 5 * seconds; step++) {
          skipped += 200;
          dispatchEvent(new KeyboardEvent("keyup", {key: "F9", code: "F9"}));
          if (step % 50 == 0) await new Promise(resume => timer(resume));
        }
      };
      window.longestHold = act => new Promise(done => {
        let [last, longest, saved] = [now(), 0, false];
        HTMLAnchorElement.prototype.click = () => { saved = true; };
        const share = document.getElementById("share-body");
        share.className = "";
        setTimeout(act);
        (function look() {
          longest = Math.max(longest, now() - last);
          last = now();
          saved || share.matches(".ready") ? done(longest) : timer(look);
        })();
      });
      """;

  /** Saves the whole game, and returns the milliseconds and the bytes that its GIF took. */
  private static final String TIME_A_GIF =
      """
      return new Promise(done => {
        const [began, urlOf] = [performance.now(), URL.createObjectURL];
        HTMLAnchorElement.prototype.click = () => {};
        URL.createObjectURL = file => {
          if (file.name) done([performance.now() - began, file.size]);
          return urlOf(file);
        };
        tap("G", "KeyG", true);
      });
      """;

  private static final int RUNS = 5;

  private WebCaptureBenchmark() {}

  /** Takes a long game of Snake, which it plays again, records and saves. */
  static void measure(Table table, String game) throws IOException {
    Chromium page = Chromium.start();
    try {
      page.manage().timeouts().scriptTimeout(Duration.ofMinutes(5));
      page.resetStorage(Map.of("brickphone/1/paused/snake", game));
      page.open("", PREPARE);
      Watcher.pause(3000); // Drawing the skin is no part of a capture.
      row(table, page, "the whole of `full-board`", "tap('G', 'KeyG', true)");
      row(table, page, "its last 30 s", "tap('g', 'KeyG')");
      row(table, page, "them in the share dialog", "tap('e', 'KeyE')");
      row(table, page, "them in the whole phone", "document.getElementById('share-phone').click()");

      page.resetStorage(Map.of());
      page.open(TestLinks.of(game), PREPARE);
      page.awaitText("hint", "beat it");
      page.executeScript("tap('r', 'KeyR'); return skip(600)");
      row(table, page, "a recording of 10 minutes", "tap('r', 'KeyR')");

      page.executeScript("for (let i = 0; i < 4; i++) tap('Escape')");
      row(table, page, "the last 30 s of the screen", "tap('g', 'KeyG')");

      page.executeScript(
          """
          tap("Enter"); tap("4", "Digit4"); tap("1", "Digit1");
          for (const letter of "Zizzy's fuzz ".repeat(35)) tap(letter, "Key");
          tap("Enter");
          """);
      row(table, page, "a message of 455 characters", "tap('Enter')");
      againstTheJar(table, page);
    } finally {
      page.quit();
    }
  }

  /** The page's time runs from the key, and the jar's is its whole process, with a cached skin. */
  private static void againstTheJar(Table table, Chromium page) throws IOException {
    Path game = Games.workloadFile("typical");
    Path folder = Files.createTempDirectory("page-gif");
    Path gif = folder.resolve("a.gif");
    Samples inPage = new Samples();
    Samples inJar = new Samples();
    long bytes = 0;
    for (int run = 0; run < RUNS; run++) {
      page.resetStorage(
          Map.of(
              "brickphone/1/paused/snake",
              Files.readString(game),
              "brickphone/1/setting/capture",
              "phone"));
      page.open("", PREPARE);
      Watcher.pause(2000);
      List<?> made = (List<?>) page.executeScript(TIME_A_GIF);
      inPage.add(((Number) made.get(0)).doubleValue());
      bytes = (Long) made.get(1);
      long start = System.nanoTime();
      Jar.run(
          folder,
          "export",
          game.toString(),
          "--skin",
          "classic",
          "--margin",
          "8",
          "-o",
          gif.toString());
      inJar.add((System.nanoTime() - start) / 1e6);
    }
    table.row(
        "The whole phone's GIF of `typical`: time | %.0f ms, %.2f× the jar's %.0f ms | at most 2×",
        inPage.median(), inPage.median() / inJar.median(), inJar.median());
    table.row(
        "The same: bytes | %,d, %.2f× the jar's %,d | within a tenth",
        bytes, (double) bytes / Files.size(gif), Files.size(gif));
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  private static void row(Table table, Chromium page, String capture, String keys) {
    Number millis = (Number) page.executeScript("return longestHold(() => " + keys + ")");
    table.row(
        "A GIF of %s holds the page for | %.0f ms | at most 100 ms", capture, millis.doubleValue());
  }
}
