package brickphone.bench;

import brickphone.link.Links;
import brickphone.web.Chromium;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import org.openqa.selenium.Keys;

/** Times the steps and keys of a plain game in the page, and of the same game in a race. */
public final class WebRace implements Callable<Void> {
  /** Notes when each of 300 steps is drawn, and how long the phone takes over a key after each. */
  private static final String MEASURE =
      """
      const context = CanvasRenderingContext2D.prototype, put = context.putImageData;
      const steps = [], keys = [];
      const five = type => dispatchEvent(new KeyboardEvent(type, {key: "5", code: "Digit5"}));
      return new Promise(done => {
        context.putImageData = function (...all) {
          put.apply(this, all);
          const now = performance.now();
          if (now - (steps.at(-1) ?? 0) < 44) return;
          if (steps.push(now) === 300) done([steps, keys]);
          setTimeout(() => {
            const began = performance.now();
            five("keydown");
            keys.push(performance.now() - began);
            five("keyup");
          }, 20);
        };
      });
      """;

  @Override
  public Void call() throws IOException, InterruptedException {
    Table table =
        new Table("In the page | Error of a step's time, p99 | Handling a key, median (p95)");
    String paused = WindowBenchmark.RIVAL.upTo(0).toText().replace("tap 2\n", "");
    measure(table, "A plain game", "", Map.of("brickphone/1/paused/snake", paused), "6");
    measure(
        table, "Racing a ten-minute rival", Links.to(WindowBenchmark.RIVAL), Map.of(), Keys.ENTER);
    table.print();
    return null;
  }

  private static void measure(
      Table table, String title, String link, Map<String, String> stored, CharSequence start)
      throws IOException, InterruptedException {
    Chromium page = Chromium.start();
    try {
      Map<String, String> items = new HashMap<>(stored);
      // Without fading, each step is drawn once.
      items.put("brickphone/1/setting/ghosting", "off");
      page.resetStorage(items);
      page.open(link, "");
      Thread.sleep(3000);
      page.type(Keys.ENTER);
      page.type(start);
      Thread.sleep(1000);
      page.manage().timeouts().scriptTimeout(Duration.ofMinutes(1));
      List<?> found = (List<?>) page.executeScript(MEASURE);
      Samples keys = new Samples();
      DoubleStream.of(numbers(found.get(1))).forEach(keys::add);
      table.row(
          "%s | %.1f ms | %.1f (%.1f) ms",
          title,
          WindowBenchmark.stepError(numbers(found.get(0))),
          keys.median(),
          keys.percentile(95));
    } finally {
      page.quit();
    }
  }

  private static double[] numbers(Object list) {
    return ((List<?>) list).stream().mapToDouble(each -> ((Number) each).doubleValue()).toArray();
  }
}
