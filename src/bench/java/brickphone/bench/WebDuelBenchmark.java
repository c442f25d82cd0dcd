package brickphone.bench;

import brickphone.web.Chromium;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.interactions.Actions;

/** The page's rows of {@link DuelBenchmark}. Only the profile "web" compiles it. */
public final class WebDuelBenchmark {
  private static final int RUNS = 5;
  private static final int STEPS = 200;

  /** Times each timer's work. In play, that is a whole step. */
  private static final String TIME_TIMERS =
      """
      const timer = setTimeout;
      window.times = [];
      window.setTimeout = (call, millis) => timer(() => {
        const began = performance.now();
        call();
        times.push(performance.now() - began);
      }, millis);
      """;

  private static final String CONTINUE =
      """
      const began = performance.now();
      const done = new Promise(resolve => new MutationObserver(() => {
        if (hint.textContent.includes("play on")) resolve(performance.now() - began);
      }).observe(hint, {childList: true}));
      for (const type of ["keydown", "keyup"]) {
        dispatchEvent(new KeyboardEvent(type, {key: "Enter", code: "Enter"}));
      }
      return done;
      """;

  private WebDuelBenchmark() {}

  public static void run(Table table, String paused) throws IOException, InterruptedException {
    Samples steps = new Samples();
    Samples continuing = new Samples();
    for (int i = 0; i < RUNS; i++) {
      Chromium page = Chromium.start();
      try {
        continuing.add(resume(page, paused));
        if (i == 0) {
          play(page, steps);
        }
      } finally {
        page.quit();
      }
    }
    DuelBenchmark.row(table, "A step of `hard` in the page", steps, "under 5 ms");
    DuelBenchmark.row(table, "Continue in the page", continuing, "under 1 s");
  }

  private static double resume(Chromium page, String paused)
      throws IOException, InterruptedException {
    page.resetStorage(
        Map.of("brickphone/1/paused/duel", paused, "brickphone/1/setting/last-game", "duel"));
    page.open("", TIME_TIMERS);
    Thread.sleep(1000);
    return ((Number) page.executeScript(CONTINUE)).doubleValue();
  }

  /** Player 1 goes straight on round an open board, where the phone has the most to weigh. */
  private static void play(Chromium page, Samples steps) throws IOException, InterruptedException {
    resume(page, "app duel\nset rival hard\nset edges wrap\nset level 9\nwait 1500\n");
    page.executeScript("times = []");
    new Actions(page).sendKeys("6").perform();
    Thread.sleep(STEPS * 88L);
    ((List<?>) page.executeScript("return times"))
        .forEach(time -> steps.add(((Number) time).doubleValue()));
  }
}
