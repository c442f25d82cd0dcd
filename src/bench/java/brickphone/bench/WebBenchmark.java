package brickphone.bench;

import brickphone.replay.Playhead;
import brickphone.testing.Await;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import brickphone.web.Chromium;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.zip.GZIPOutputStream;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The page's size, start, speed and rest, in Chromium. Each run has a new browser. */
public final class WebBenchmark implements Callable<Void> {
  private static final int RUNS = 5;
  private static final int IDLE_SECONDS = 20;

  /** Counts the animation frames and the timers that run. */
  private static final String COUNT =
      """
      const [frame, timer] = [requestAnimationFrame, setTimeout];
      window.counts = {frames: 0, timers: 0};
      window.requestAnimationFrame = call => frame(time => { counts.frames++; call(time); });
      window.setTimeout = (call, millis) => timer(() => { counts.timers++; call(); }, millis);
      """;

  /** Notes when the frame that shows the skin, the last part to appear, is out. */
  private static final String NOTE_SHOWN =
      """
      const context = CanvasRenderingContext2D.prototype, draw = context.drawImage;
      context.drawImage = function (...all) {
        draw.apply(this, all);
        requestAnimationFrame(() => setTimeout(() => { window.shown = performance.now(); }));
      };
      """;

  @Override
  public Void call() throws IOException, InterruptedException {
    Samples start = new Samples();
    Samples inPage = new Samples();
    Samples onJvm = new Samples();
    // Played once, it has its scores, without which Continue would stop to say that it has changed.
    Playhead played = new Playhead(Games.workload("full-board"));
    played.playTo(655_000);
    String game = played.game().replay().toText();
    for (int i = 0; i < RUNS; i++) {
      Chromium page = Chromium.start();
      try {
        page.emulate(390, 664, 3, true);
        page.resetStorage(Map.of("brickphone/1/paused/snake", game));
        page.open("", NOTE_SHOWN);
        Await.until("the skin", () -> page.holds("window.shown"));
        Thread.sleep(500);
        start.add(number(page, "return shown"));
        inPage.add(
            number(
                page,
                """
                const began = performance.now();
                const done = new Promise(resolve => new MutationObserver(() => {
                  if (hint.textContent.includes("play on")) resolve(performance.now() - began);
                }).observe(hint, {childList: true}));
                dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", code: "Enter"}));
                return done;
                """));

      } finally {
        page.quit();
      }
      onJvm.add(continueOnJvm());
    }
    Table table = new Table("The page | Measured | Target");
    table.row("Gzipped | %d kB | at most 700 kB", gzippedBytes() / 1000);
    table.row(
        "From opening the file to a phone that answers | %.0f ms | under 1 s", start.median());
    table.row(
        "Continue near the end of `full-board` | %.0f ms, %.1f× the JVM's %.0f ms | at most 2×",
        inPage.median(), inPage.median() / onJvm.median(), onJvm.median());
    WebCaptureBenchmark.measure(table, game);
    idle(table);
    table.print();
    return null;
  }

  private static double continueOnJvm() {
    String classPath = System.getProperty("java.class.path");
    ProcessBuilder child =
        new ProcessBuilder(Jar.JAVA, "-cp", classPath, ContinueBenchmark.class.getName());
    return Double.parseDouble(Jar.run(child).out().lines().findFirst().orElseThrow());
  }

  /** Counts on the idle screen, once its light is out, between two changes of its clock. */
  private static void idle(Table table) throws IOException, InterruptedException {
    Chromium page = Chromium.start();
    try {
      page.open("", COUNT);
      new Actions(page).sendKeys(Keys.ESCAPE, Keys.ESCAPE, Keys.ESCAPE).perform();
      Thread.sleep(16_000);
      while (LocalTime.now(ZoneOffset.UTC).minusSeconds(2).getSecond() > 55 - IDLE_SECONDS) {
        Thread.sleep(500);
      }
      if (number(page, "return Math.min(counts.frames, counts.timers)") == 0) {
        throw new AssertionError("The counters saw neither the keys nor the light");
      }
      page.executeScript("counts = {frames: 0, timers: 0}");
      Thread.sleep(IDLE_SECONDS * 1000L);
      table.row(
          "An idle phone, for %d s | %.0f animation frames, %.0f timers | none but the clock's",
          IDLE_SECONDS, number(page, "return counts.frames"), number(page, "return counts.timers"));
    } finally {
      page.quit();
    }
  }

  private static int gzippedBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      Files.copy(Chromium.PAGE, out);
    }
    return bytes.size();
  }

  private static double number(Chromium page, String script) {
    return ((Number) page.executeScript(script)).doubleValue();
  }
}
