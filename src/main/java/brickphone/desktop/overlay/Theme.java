package brickphone.desktop.overlay;

import brickphone.controls.Icon;
import com.github.weisj.jsvg.geometry.path.BuildHistory;
import com.github.weisj.jsvg.geometry.path.PathCommand;
import com.github.weisj.jsvg.geometry.path.PathParser;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** The colours, type and shapes that the window's own parts share. Sizes are in points. */
public final class Theme {
  public static final Color PANEL = new Color(0x26292F);
  public static final Color RAISED = new Color(0x383C46);
  static final Color EDGE = new Color(0x474C58);
  public static final Color TEXT = new Color(0xE9EBEF);
  public static final Color QUIET = new Color(0xA3A9B5);
  public static final Color ACCENT = new Color(0xCFE984);
  public static final Color WARNING = new Color(0xFFC46B);
  static final Color RECORDING = new Color(0xFF5D5D);

  static final Font BODY = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
  static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 11);
  static final Font HEADING = new Font(Font.SANS_SERIF, Font.BOLD, 11);
  static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 16);

  private static final FontRenderContext METRICS = new FontRenderContext(null, true, true);
  private static final int CAP_HEIGHT = 17;
  private static final int ICON_SIZE = 20;

  private Theme() {}

  /** Does the slow first use of fonts and curves, and returns whether the system has any fonts. */
  public static boolean load() {
    Graphics2D g = new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB).createGraphics();
    try {
      smooth(g);
      cap(g, "F1", 0, 16);
      write(g, "REC", HEADING, TEXT, 0, 16);
      icon(g, Icon.HELP, new Rectangle2D.Double(0, 0, 32, 32), TEXT);
      return true;
    } catch (RuntimeException | InternalError | LinkageError e) {
      return false;
    } finally {
      g.dispose();
    }
  }

  public static void smooth(Graphics2D g) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  static int width(String text, Font font) {
    return (int) Math.ceil(font.getStringBounds(text, METRICS).getWidth());
  }

  /** Writes one line whose capitals are centred on {@code middle}. */
  static void write(Graphics2D g, String text, Font font, Color colour, int left, double middle) {
    g.setFont(font);
    g.setColor(colour);
    g.drawString(text, left, (int) Math.round(middle + font.getSize() * 0.36));
  }

  public static void box(Graphics2D g, Rectangle2D area, double radius, Color colour) {
    g.setColor(colour);
    g.fill(
        new RoundRectangle2D.Double(
            area.getX(), area.getY(), area.getWidth(), area.getHeight(), 2 * radius, 2 * radius));
  }

  /** Fills a box that floats over other things, and so has an edge. */
  static void card(Graphics2D g, Rectangle2D area, double radius) {
    box(g, area, radius, EDGE);
    Rectangle2D inside =
        new Rectangle2D.Double(
            area.getX() + 1, area.getY() + 1, area.getWidth() - 2, area.getHeight() - 2);
    box(g, inside, radius - 1, PANEL);
  }

  static int capWidth(String label) {
    return Math.max(CAP_HEIGHT + 3, width(label, SMALL) + 12);
  }

  /** Draws a key of the computer's keyboard. */
  static void cap(Graphics2D g, String label, int left, double middle) {
    int width = capWidth(label);
    double top = Math.round(middle - CAP_HEIGHT / 2.0);
    box(g, new Rectangle2D.Double(left, top, width, CAP_HEIGHT), 4, RAISED);
    write(g, label, SMALL, TEXT, left + (width - width(label, SMALL)) / 2, top + 8);
  }

  /**
   * Paints an icon in the middle of an area. Those that signal a state have colours of their own.
   */
  static void icon(Graphics2D on, Icon icon, Rectangle2D area, Color colour) {
    Graphics2D g = (Graphics2D) on.create();
    g.translate(area.getCenterX() - ICON_SIZE / 2.0, area.getCenterY() - ICON_SIZE / 2.0);
    g.setColor(icon == Icon.STOP ? RECORDING : icon == Icon.MUTED ? WARNING : colour);
    g.setStroke(new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(shape(icon.outline));
    g.setColor(icon == Icon.RECORD ? RECORDING : g.getColor());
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
