package brickphone.bench;

import brickphone.share.TestLinks;
import brickphone.web.Chromium;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;

/** The longest that each kind of capture holds the page's thread, from its key to its file. */
final class PageCaptures {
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
        act();
        (function look() {
          longest = Math.max(longest, now() - last);
          last = now();
          saved ? done(longest) : timer(look);
        })();
      });
      """;

  private PageCaptures() {}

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
    } finally {
      page.quit();
    }
  }

  private static void row(Table table, Chromium page, String capture, String keys) {
    Number millis = (Number) page.executeScript("return longestHold(() => " + keys + ")");
    table.row(
        "A GIF of %s holds the page for | %.0f ms | at most 100 ms", capture, millis.doubleValue());
  }
}
