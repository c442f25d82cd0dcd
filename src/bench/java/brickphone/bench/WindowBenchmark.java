package brickphone.bench;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.link.Links;
import brickphone.replay.Replay;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.XDisplay;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Measures the real window from outside its process, beside a bare AWT window. Linux only. */
final class WindowBenchmark {
  private static final int LAUNCHES = 21;
  private static final int PRESSES = 200;
  private static final int STEPS = 700;
  private static final double STEP_MILLIS = 88;

  /** It runs along the row above the player's for ten minutes. */
  static final Replay RIVAL =
      Games.replay("app snake; seed 2; set level 9; tap 2; wait 88; tap 6; wait 10min");

  private final Table table = new Table("Figure | Brickphone | Bare window | Target");
  private final XDisplay display;
  private final Watcher watcher;
  private final Path folder =
      Files.createTempDirectory(Path.of("target"), "bench").toAbsolutePath();
  private long bareMegabytes;

  private WindowBenchmark(XDisplay display) throws IOException {
    this.display = display;
    watcher = new Watcher(display);
  }

  static void run() throws IOException {
    launches();
    try (XDisplay display = XDisplay.start(1920, 1080)) {
      WindowBenchmark benchmark = new WindowBenchmark(display);
      benchmark.menu();
      benchmark.play();
      benchmark.table.print();
    }
  }

  /** Times launches with no arguments, with an empty cache and a full one, on three screens. */
  static void launches() throws IOException {
    Table table =
        new Table(
            "Screen | Bare window | First launch (at most 2.5×) | Until sharp | Later (at most 1.7×)");
    for (int[] size : new int[][] {{1366, 768}, {1920, 1080}, {3840, 2160}}) {
      try (XDisplay display = XDisplay.start(size[0], size[1])) {
        new WindowBenchmark(display).launches(table);
      }
    }
    table.print();
  }

  private void launches(Table table) throws IOException {
    Rectangle window;
    BooleanSupplier shown;
    BooleanSupplier sharp;
    try (LivePhone phone = LivePhone.start(display, phone())) {
      phone.awaitScreen("shell/snake-menu");
      Watcher.pause(5000);
      window = phone.bounds();
      // The phone alone, without the strip and the status line.
      Rectangle body =
          new Rectangle(window.x, window.y, window.width * 4 / 5, window.height * 9 / 10);
      Rectangle lcd = phone.lcd().area();
      lcd.translate(window.x, window.y);
      // A first launch is timed to the wake's first picture, which shares this corner with the
      // menu.
      int below = lcd.y + lcd.height;
      BooleanSupplier screen =
          watcher.remember(
              new Rectangle(lcd.x, below - lcd.height / 6, lcd.width / 21, lcd.height / 6));
      BooleanSupplier keys =
          watcher.remember(new Rectangle(body.x, below, body.width, body.y + body.height - below));
      BooleanSupplier outline =
          watcher.rememberRoughly(new Rectangle(body.x, body.y, body.width, lcd.y - body.y));
      shown = () -> screen.getAsBoolean() && outline.getAsBoolean();
      sharp = () -> screen.getAsBoolean() && keys.getAsBoolean();
    }
    Samples bare = new Samples();
    Samples first = new Samples();
    Samples drawn = new Samples();
    Samples later = new Samples();
    for (int i = 0; i < LAUNCHES; i++) {
      bare.add(watcher.launch(bare(window), filled(window)));
      first.add(watcher.launch(newUser(), shown));
      drawn.add(watcher.launch(newUser(), sharp));
      later.add(watcher.launch(phone(), sharp));
    }
    table.row(
        "%d×%d | %.0f ms | %.0f ms, %.2f× | %.0f ms | %.0f ms, %.2f×",
        display.bounds().width,
        display.bounds().height,
        bare.median(),
        first.median(),
        first.median() / bare.median(),
        drawn.median(),
        later.median(),
        later.median() / bare.median());
  }

  private BooleanSupplier filled(Rectangle window) {
    return () ->
        display.pixel((int) window.getCenterX(), (int) window.getCenterY()) == BareWindow.AT_REST;
  }

  private void menu() throws IOException {
    Rectangle window;
    double idle;
    Samples keys;
    try (LivePhone phone = LivePhone.start(display, phone())) {
      phone.awaitScreen("shell/snake-menu");
      window = phone.bounds();
      Watcher.pause(2000);
      // The main menu has no eighth row, so it stays however often 8 is pressed.
      phone.key("Escape Escape");
      Point eight = phone.middleOf(Key.EIGHT);
      eight.y -= phone.boundsOf(Key.EIGHT).height / 3;
      Watcher.pause(2000);
      keys = watcher.presses(eight, PRESSES);
    }
    try (LivePhone phone = LivePhone.start(display, phone())) {
      Watcher.pause(5000);
      idle = load(phone.pid(), () -> Watcher.pause(30_000));
    }

    Point middle = new Point((int) window.getCenterX(), (int) window.getCenterY());
    Process bare = display.on(bare(window)).start();
    try {
      Watcher.await(filled(window));
      Watcher.pause(2000);
      Samples bareKeys = watcher.presses(middle, PRESSES);
      table.row(
          "Key until shown, median (p95) | %.1f (%.1f) ms | %.1f (%.1f) ms | at most 4 ms more",
          keys.median(), keys.percentile(95), bareKeys.median(), bareKeys.percentile(95));
      table.row(
          "CPU in a still menu | %.1f%% | %.1f%% | under 1%%",
          idle, load(bare.pid(), () -> Watcher.pause(30_000)));
      bareMegabytes = residentMegabytes(bare.pid());
    } finally {
      bare.destroyForcibly().onExit().join();
    }
  }

  /** The snake runs along its row for ever, since the seed puts no food there. */
  private void play() throws IOException {
    String game = "play snake --seed 2 --set level=9 --record game.gif";
    try (LivePhone phone = LivePhone.start(display, phone(game.split(" ")))) {
      Watcher.pause(3000);
      Rectangle lcd = phone.lcd().area();
      lcd.translate(phone.bounds().x, phone.bounds().y);
      double[] times = new double[STEPS];
      double load = load(phone.pid(), () -> timeSteps(lcd, times));

      Samples first = new Samples();
      Samples last = new Samples();
      for (int i = 0; i < STEPS; i++) {
        (i < STEPS / 2 ? first : last).add(times[i] - i * STEP_MILLIS);
      }
      table.row("Error of a step's time, p99 | %.1f ms | | under 5 ms", stepError(times));
      table.row(
          "Drift between the halves of a minute | %.2f ms | | none",
          last.median() - first.median());
      table.row("CPU in play, while recording | %.1f%% | | under 8%%", load);
      table.row(
          "Resident memory in play | %d MB | %d MB | under 200 MB",
          residentMegabytes(phone.pid()), bareMegabytes);
    }
  }

  /** Returns how far from even the steps came, at the 99th percentile. */
  static double stepError(double[] times) {
    Samples offsets = new Samples();
    IntStream.range(0, times.length).forEach(i -> offsets.add(times[i] - i * STEP_MILLIS));
    Samples errors = new Samples();
    IntStream.range(0, times.length)
        .forEach(i -> errors.add(Math.abs(times[i] - i * STEP_MILLIS - offsets.median())));
    return errors.percentile(99);
  }

  /**
   * Times the steps and a key of a plain game, and of the same game raced against {@link #RIVAL}.
   */
  static void race() throws IOException {
    Table table =
        new Table("In the window | Error of a step's time, p99 | Key until shown, median (p95)");
    try (XDisplay display = XDisplay.start(1920, 1080)) {
      WindowBenchmark benchmark = new WindowBenchmark(display);
      benchmark.timeGame(table, "A plain game", "", "play", "snake", "--seed=2", "--set=level=9");
      benchmark.timeGame(
          table, "Racing a ten-minute rival", "Return Return", "watch", Links.to(RIVAL));
    }
    table.print();
  }

  private void timeGame(Table rows, String title, String keys, String... args) throws IOException {
    try (LivePhone phone = LivePhone.start(display, phone(args))) {
      Watcher.pause(4000);
      if (!keys.isEmpty()) {
        phone.key(keys);
      }
      Watcher.pause(3000);
      Rectangle lcd = phone.lcd().area();
      lcd.translate(phone.bounds().x, phone.bounds().y);
      double[] times = new double[STEPS / 2];
      timeSteps(lcd, times);
      Point eight = phone.middleOf(Key.EIGHT);
      eight.y -= phone.boundsOf(Key.EIGHT).height / 3;
      Samples delays = watcher.presses(eight, PRESSES / 2);
      rows.row(
          "%s | %.1f ms | %.1f (%.1f) ms",
          title, stepError(times), delays.median(), delays.percentile(95));
    }
  }

  /** Notes when each cell in turn, along the snake's row, first darkens. */
  private void timeSteps(Rectangle lcd, double[] times) {
    int width = lcd.width / Screen.WIDTH;
    int y = lcd.y + lcd.height / Screen.HEIGHT * 28 + 1;
    int blank = display.pixel(lcd.x + 24 * width + 1, lcd.y + 1);
    for (int i = -1; i < times.length; i++) {
      int x = lcd.x + (3 + 4 * Math.floorMod(i, 20)) * width + 1;
      if (i < 0) {
        Watcher.await(() -> display.pixel(x, y) == blank);
      }
      times[Math.max(0, i)] = Watcher.await(() -> display.pixel(x, y) != blank);
    }
  }

  private ProcessBuilder phone(String... args) {
    return Jar.command(folder, args);
  }

  private ProcessBuilder newUser() throws IOException {
    return Jar.command(Files.createTempDirectory(folder, "first"));
  }

  private static ProcessBuilder bare(Rectangle size) {
    String main = BareWindow.class.getName();
    return new ProcessBuilder(
        Jar.JAVA, "-cp", "target/test-classes", main, "" + size.width, "" + size.height);
  }

  /** Returns the percent of one core that a process takes while something goes on. */
  private static double load(long pid, Runnable meanwhile) {
    ProcessHandle process = ProcessHandle.of(pid).orElseThrow();
    double start = Watcher.millis();
    Duration before = process.info().totalCpuDuration().orElseThrow();
    meanwhile.run();
    Duration used = process.info().totalCpuDuration().orElseThrow().minus(before);
    return 100.0 * used.toMillis() / (Watcher.millis() - start);
  }

  private static long residentMegabytes(long pid) throws IOException {
    String status = Files.readString(Path.of("/proc/" + pid + "/status"));
    return Long.parseLong(status.replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1")) * 1024 / 1_000_000;
  }
}
