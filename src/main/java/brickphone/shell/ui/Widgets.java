package brickphone.shell.ui;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import java.util.Optional;

/** The parts that the phone's screens share. */
public final class Widgets {
  /** The width of a list's rows, which leaves room for the scrollbar. */
  public static final int ROW_WIDTH = 78;

  /** The first row of the band that holds the Navi key's label. */
  public static final int NAVI_TOP = 38;

  private Widgets() {}

  /** Draws the Navi key's label. */
  public static void naviLabel(Screen screen, String label) {
    screen.centered(Font.BOLD, label, 40);
  }

  /** Draws the top line: a title, and something short such as the path at the right. */
  public static void header(Screen screen, String title, String corner) {
    int cornerWidth = screen.textWidth(Font.SMALL, corner);
    screen.text(Font.SMALL, fit(Font.SMALL, title, Screen.WIDTH - cornerWidth - 6), 2, 0);
    screen.text(Font.SMALL, corner, Screen.WIDTH - cornerWidth, 0);
  }

  public static void scrollbar(Screen screen, int index, int count) {
    int top = 7 + (count > 1 ? index * 23 / (count - 1) : 0);
    screen.fill(81, 7, 1, 30);
    screen.clear(81, top + 1, 1, 5);
    screen.fill(81, top, 2, 1);
    screen.fill(83, top + 1, 1, 5);
    screen.fill(81, top + 6, 2, 1);
  }

  /** Returns the key that a click stands for, if it is on the scrollbar. */
  public static Optional<Key> scrollKey(int x, int y) {
    return x >= ROW_WIDTH && y < NAVI_TOP
        ? Optional.of(y < 22 ? Key.SCROLL_UP : Key.SCROLL_DOWN)
        : Optional.empty();
  }

  /** Draws a line in bold, or thin where only that fits the width. */
  public static void label(Screen screen, String text, int x, int y, int width) {
    Font font = screen.textWidth(Font.BOLD, text) <= width ? Font.BOLD : Font.THIN;
    screen.text(font, fit(font, text, width), x, y);
  }

  /** Returns the text, cut short with dots if it is wider than the width. */
  public static String fit(Font font, String text, int width) {
    if (font.width(text) <= width) {
      return text;
    }
    int room = width - font.width("..") - 1;
    int count = 0;
    while (count < text.length() && font.width(text.substring(0, count + 1)) <= room) {
      count++;
    }
    return text.substring(0, count).strip() + "..";
  }
}
