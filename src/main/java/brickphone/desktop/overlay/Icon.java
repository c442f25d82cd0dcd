package brickphone.desktop.overlay;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** Line drawings on a grid of 20 by 20 points. */
enum Icon {
  RECORD,
  STOP,
  CLIP,
  FILM,
  CAMERA,
  SOUND,
  MUTED,
  EXPAND,
  HELP,
  FOLDER,
  WARNING;

  private static final int SIZE = 20;

  /** Draws this in the middle of an area. */
  void paint(Graphics2D on, Rectangle2D area, Color colour) {
    Graphics2D g = (Graphics2D) on.create();
    g.translate(area.getCenterX() - SIZE / 2.0, area.getCenterY() - SIZE / 2.0);
    g.setColor(colour);
    g.setStroke(new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    switch (this) {
      case RECORD -> {
        g.draw(circle(10, 10, 8));
        g.setColor(Theme.RECORDING);
        g.fill(circle(10, 10, 4.5));
      }
      case STOP -> {
        g.setColor(Theme.RECORDING);
        g.draw(circle(10, 10, 8));
        g.fill(new RoundRectangle2D.Double(6.5, 6.5, 7, 7, 2, 2));
      }
      case CLIP -> {
        g.draw(new Arc2D.Double(2.5, 2.5, 15.5, 15.5, 195, 320, Arc2D.OPEN));
        g.draw(line(2.4, 3, 2.9, 7.3, 7.2, 6.8));
        g.draw(line(10.3, 6.3, 10.3, 10.5, 13.2, 12.2));
      }
      case FILM -> {
        g.draw(new RoundRectangle2D.Double(1.75, 3.25, 16.5, 13.5, 4, 4));
        for (double x : new double[] {1.75, 14.25}) {
          g.draw(line(x, 7.75, x + 4, 7.75));
          g.draw(line(x, 12.25, x + 4, 12.25));
        }
        g.draw(line(5.75, 3.25, 5.75, 16.75));
        g.draw(line(14.25, 3.25, 14.25, 16.75));
      }
      case CAMERA -> {
        g.draw(line(2, 6, 5.8, 6, 7.3, 3.5, 12.7, 3.5, 14.2, 6, 18, 6, 18, 16.5, 2, 16.5, 2, 6));
        g.draw(circle(10, 10.8, 3));
      }
      case SOUND -> {
        g.draw(speaker());
        g.draw(new Arc2D.Double(6, 6, 8, 8, -42, 84, Arc2D.OPEN));
        g.draw(new Arc2D.Double(2, 2, 16, 16, -45, 90, Arc2D.OPEN));
      }
      case MUTED -> {
        g.draw(speaker());
        g.draw(line(13.2, 7.6, 18, 12.4));
        g.draw(line(18, 7.6, 13.2, 12.4));
      }
      case EXPAND -> {
        for (int corner = 0; corner < 4; corner++) {
          g.draw(line(3, 7.5, 3, 3, 7.5, 3));
          g.rotate(Math.PI / 2, 10, 10);
        }
      }
      case HELP -> {
        g.draw(circle(10, 10, 8));
        Path2D hook = new Path2D.Double(new Arc2D.Double(7.5, 5.6, 5, 4.6, 175, -235, Arc2D.OPEN));
        hook.quadTo(10, 10.5, 10, 11.5);
        g.draw(hook);
        g.fill(circle(10, 14.2, 1));
      }
      case FOLDER -> g.draw(line(2.5, 4.5, 8, 4.5, 10, 7, 17.5, 7, 17.5, 16, 2.5, 16, 2.5, 4.5));
      case WARNING -> {
        g.draw(line(10, 3, 18, 16.5, 2, 16.5, 10, 3));
        g.draw(line(10, 8, 10, 11.2));
        g.fill(circle(10, 13.9, 0.95));
      }
    }
    g.dispose();
  }

  private static Path2D speaker() {
    return line(2, 7.5, 5.3, 7.5, 9.8, 3.7, 9.8, 16.3, 5.3, 12.5, 2, 12.5, 2, 7.5);
  }

  private static Ellipse2D circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  private static Path2D line(double... xy) {
    Path2D path = new Path2D.Double();
    path.moveTo(xy[0], xy[1]);
    for (int i = 2; i < xy.length; i += 2) {
      path.lineTo(xy[i], xy[i + 1]);
    }
    return path;
  }
}
