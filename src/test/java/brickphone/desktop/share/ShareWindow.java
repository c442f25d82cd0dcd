package brickphone.desktop.share;

import brickphone.render.lcd.LcdStyle;
import brickphone.testing.Await;
import brickphone.testing.Jar;
import brickphone.testing.XDisplay;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.regex.Pattern;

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
