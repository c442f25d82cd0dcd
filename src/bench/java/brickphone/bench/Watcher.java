package brickphone.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.testing.XDisplay;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Times what other programs show, by looking at the X server's own memory. */
final class Watcher {
  private static final long GLANCE_NANOS = 100_000;
  private static final int SAMPLES_A_SIDE = 24;

  private final XDisplay display;

  Watcher(XDisplay display) {
    this.display = display;
  }

  /** Returns a test of whether a grid of pixels over an area is as it is now. */
  BooleanSupplier remember(Rectangle area) {
    return remember(area, 0, 0);
  }

  /** As {@link #remember}, but a blurred copy of the picture passes too. */
  BooleanSupplier rememberRoughly(Rectangle area) {
    return remember(area, 16, SAMPLES_A_SIDE * SAMPLES_A_SIDE / 10);
  }

  private BooleanSupplier remember(Rectangle area, int tolerance, int misses) {
    Map<Point, Integer> colours = new HashMap<>();
    for (int i = 0; i < SAMPLES_A_SIDE * SAMPLES_A_SIDE; i++) {
      int x = area.x + (area.width - 1) * (i % SAMPLES_A_SIDE) / (SAMPLES_A_SIDE - 1);
      int y = area.y + (area.height - 1) * (i / SAMPLES_A_SIDE) / (SAMPLES_A_SIDE - 1);
      colours.put(new Point(x, y), display.pixel(x, y));
    }
    return () ->
        colours.entrySet().stream()
            .filter(
                at -> apart(display.pixel(at.getKey().x, at.getKey().y), at.getValue()) > tolerance)
            .skip(misses)
            .findAny()
            .isEmpty();
  }

  private static int apart(int a, int b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      most = Math.max(most, Math.abs((a >> shift & 255) - (b >> shift & 255)));
    }
    return most;
  }

  /** Returns the milliseconds from starting a program until it shows something, and ends it. */
  double launch(ProcessBuilder program, BooleanSupplier shown) throws IOException {
    await(() -> !shown.getAsBoolean());
    pause(300);
    double start = millis();
    Process process = display.on(program).start();
    try {
      return await(shown) - start;
    } finally {
      process.destroyForcibly().onExit().join();
    }
  }

  /** Returns the milliseconds from each of many presses of 8 until a pixel changes. */
  Samples presses(Point place, int count) throws IOException {
    Samples times = new Samples();
    int atRest = display.pixel(place.x, place.y);
    Process xdotool = display.spawn("xdotool", "-");
    try (PrintStream keys = new PrintStream(xdotool.getOutputStream(), true, UTF_8)) {
      pause(300);
      for (int i = 0; i < count; i++) {
        double start = millis();
        keys.println("keydown --delay 0 8");
        times.add(await(() -> display.pixel(place.x, place.y) != atRest) - start);
        pause(40);
        keys.println("keyup --delay 0 8");
        await(() -> display.pixel(place.x, place.y) == atRest);
        pause(40 + i % 17);
      }
    }
    return times;
  }

  /** Returns the instant, in milliseconds, at which something comes true. */
  static double await(BooleanSupplier holds) {
    double start = millis();
    while (!holds.getAsBoolean()) {
      assertThat(millis() - start).as("the wait for the screen").isLessThan(30_000);
      LockSupport.parkNanos(GLANCE_NANOS);
    }
    return millis();
  }

  static void pause(long millis) {
    for (double end = millis() + millis; millis() < end; ) {
      LockSupport.parkNanos((long) ((end - millis()) * 1e6));
    }
  }

  static double millis() {
    return System.nanoTime() / 1e6;
  }
}
