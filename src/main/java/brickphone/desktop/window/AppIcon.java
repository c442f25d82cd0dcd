package brickphone.desktop.window;

import brickphone.desktop.overlay.Theme;
import brickphone.io.Platform;
import brickphone.render.lcd.LcdStyle;
import java.awt.Color;
import java.awt.Frame;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.Taskbar;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** The application's icon: a snake and its food on a green screen. */
public final class AppIcon {
  private static final int GRID = 16;
  private static final Color SHELL = new Color(0x2E4272);
  private static final String SNAKE =
      """
      .####..#
      .#......
      .#......
      .######.
      ......#.
      ......#.
      #######.
      """;

  private AppIcon() {}

  public static void install(Frame frame) {
    frame.setIconImages(List.<Image>of(image(16), image(32), image(48), image(128)));
    // Elsewhere the frame's icon serves, and asking for the taskbar would load GTK.
    if (Platform.MAC && Taskbar.isTaskbarSupported()) {
      Taskbar.getTaskbar().setIconImage(image(512));
    }
  }

  static BufferedImage image(int size) {
    BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    Theme.smooth(g);
    g.scale((double) size / GRID, (double) size / GRID);
    Theme.box(g, new Rectangle(0, 0, GRID, GRID), 3.6, SHELL);
    Theme.box(g, new Rectangle(2, 2, 12, 11), 1.6, Theme.ACCENT);
    Theme.box(g, new Rectangle2D.Double(5.5, 14, 5, 1), 0.5, Theme.TEXT);
    g.setColor(new Color(LcdStyle.Palette.CLASSIC.ink));
    int row = SNAKE.indexOf('\n') + 1;
    for (int at = SNAKE.indexOf('#'); at >= 0; at = SNAKE.indexOf('#', at + 1)) {
      g.fillRect(4 + at % row, 4 + at / row, 1, 1);
    }
    g.dispose();
    return image;
  }
}
