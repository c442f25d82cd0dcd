package brickphone.desktop.overlay;

import brickphone.core.Game;
import brickphone.text.Times;
import java.awt.Graphics2D;
import java.awt.Rectangle;

/** The REC sign and elapsed time above the toolbar, shown while a recording runs. */
public record RecordingLight(long since) {
  private static final long SECOND = 1_000_000_000;

  static Rectangle bounds(WindowLayout layout) {
    Rectangle column = layout.toolbar();
    return new Rectangle(column.x + 2, 8, column.width - 4, 36);
  }

  /** Returns the time that has passed, such as 0:07 or 1:02:03. */
  String elapsed(long now) {
    return Times.clock((now - since) / Game.MILLI);
  }

  long nanosToNextSecond(long now) {
    return SECOND - (now - since) % SECOND;
  }

  void paint(Graphics2D g, WindowLayout layout, long now) {
    Rectangle bounds = bounds(layout);
    int centre = (int) bounds.getCenterX();
    Theme.box(g, new Rectangle(centre - 20, bounds.y + 1, 40, 17), 8.5, Theme.RECORDING);
    int left = centre - Theme.width("REC", Theme.HEADING) / 2;
    Theme.write(g, "REC", Theme.HEADING, WindowLayout.BACKGROUND, left, bounds.y + 9);
    String time = elapsed(now);
    left = centre - Theme.width(time, Theme.BODY) / 2;
    Theme.write(g, time, Theme.BODY, Theme.TEXT, left, bounds.y + 28);
  }
}
