package brickphone.desktop.overlay;

import brickphone.controls.Icon;
import com.github.weisj.jsvg.geometry.path.BuildHistory;
import com.github.weisj.jsvg.geometry.path.PathCommand;
import com.github.weisj.jsvg.geometry.path.PathParser;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** Paints an {@link Icon}, whose path data JSVG parses. */
final class IconPainter {
  private static final int SIZE = 20;

  private IconPainter() {}

  /** Paints in the middle of an area. Icons that signal a state have colours of their own. */
  static void paint(Graphics2D on, Icon icon, Rectangle2D area, Color colour) {
    Graphics2D g = (Graphics2D) on.create();
    g.translate(area.getCenterX() - SIZE / 2.0, area.getCenterY() - SIZE / 2.0);
    g.setColor(icon == Icon.STOP ? Theme.RECORDING : icon == Icon.MUTED ? Theme.WARNING : colour);
    g.setStroke(new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(shape(icon.outline));
    g.setColor(icon == Icon.RECORD ? Theme.RECORDING : g.getColor());
    g.fill(shape(icon.solid));
    g.dispose();
  }

  private static Shape shape(String pathData) {
    Path2D path = new Path2D.Float();
    BuildHistory history = new BuildHistory();
    for (PathCommand step : new PathParser(pathData).parsePathCommand()) {
      step.appendPath(path, history);
    }
    return path;
  }
}
