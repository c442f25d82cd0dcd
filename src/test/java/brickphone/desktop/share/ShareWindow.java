package brickphone.desktop.share;

import brickphone.render.lcd.LcdStyle;
import brickphone.testing.Await;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.XDisplay;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The share panel as it is seen on a test's display. */
public record ShareWindow(XDisplay display, Rectangle bounds) {
  /** Waits until the panel has the focus, and its preview shows a screen. */
  public static ShareWindow await(XDisplay display) {
    ProcessBuilder focus = new ProcessBuilder("xdotool", "getwindowfocus", "getwindowname");
    Await.until("the panel", () -> Jar.run(display.on(focus)).out().startsWith("Share a clip"));
    String facts = display.run("xwininfo", "-name", "Share a clip");
    int[] numbers =
        Pattern.compile("(?:Absolute upper-left .|Width|Height): +(-?\\d+)")
            .matcher(facts)
            .results()
            .mapToInt(found -> Integer.parseInt(found.group(1)))
            .toArray();
    ShareWindow panel =
        new ShareWindow(display, new Rectangle(numbers[0], numbers[1], numbers[2], numbers[3]));
    Await.until("the preview", panel::showsScreen);
    return panel;
  }

  /**
   * Presses keys that each move the focus or change a choice, and waits to see each one act. On a
   * busy machine, AWT can hand a key that comes just after a Tab to the control that had the focus
   * before.
   */
  public void operate(LivePhone phone, String keys) {
    for (String key : keys.split(" ", -1)) {
      int[] before = controls();
      phone.key(key);
      // The focus leaves one control and reaches the next in two paintings.
      int[][] last = {before};
      Await.until(
          "the panel's answer to " + key,
          () -> {
            int[] earlier = last[0];
            last[0] = controls();
            return !Arrays.equals(before, earlier) && Arrays.equals(earlier, last[0]);
          });
    }
  }

  /**
   * Returns pixels of the form, the Pause button, the handles' times and the caption's rim, where
   * nothing moves by itself.
   */
  private int[] controls() {
    return Stream.of(
            new Rectangle(bounds.width - 240, 10, 220, 400),
            new Rectangle(545, 466, 70, 34),
            new Rectangle(16, 505, 590, 18),
            new Rectangle(300, 524, 200, 36))
        .flatMapToInt(
            area ->
                IntStream.range(0, area.width * area.height)
                    .map(
                        at ->
                            display.pixel(
                                bounds.x + area.x + at % area.width,
                                bounds.y + area.y + at / area.width)))
        .toArray();
  }

  /** Returns the pixels in the middle of the preview. */
  public int[] preview() {
    return pixels(500);
  }

  /** Looks only to the left of the phone's own window, which has a screen too. */
  public boolean showsScreen() {
    return Arrays.stream(pixels(100)).anyMatch(rgb -> rgb == LcdStyle.Palette.CLASSIC.ink);
  }

  private int[] pixels(int width) {
    int[] rgb = new int[width / 2 * 190];
    Arrays.setAll(
        rgb, at -> display.pixel(bounds.x + 60 + at / 190 * 2, bounds.y + 60 + at % 190 * 2));
    return rgb;
  }

  /** Waits until the panel has given the focus back to the phone. */
  public void awaitClosed() {
    ProcessBuilder focus = new ProcessBuilder("xdotool", "getwindowfocus", "getwindowname");
    Await.until("the phone", () -> Jar.run(display.on(focus)).out().startsWith("Brickphone"));
  }
}
