package brickphone.desktop;

import brickphone.api.Key;
import brickphone.core.Scene;
import brickphone.look.LcdPainter;
import brickphone.look.LcdStyle;
import brickphone.look.PhonePainter;
import brickphone.look.Proportions;
import brickphone.look.SkinImage;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands on the stage: the whole phone, or its screen alone. Sizes are in device pixels. */
sealed interface Picture {
  Color BACKGROUND = new Color(0x1B1D22);

  BufferedImage image();

  /** Brings the image up to date, and returns what has changed in it. */
  List<Rectangle> paint(Scene scene, long nanos);

  boolean settled();

  /** Returns where the LCD's pixels are in the image. */
  Rectangle screen();

  @Nullable Key keyAt(int x, int y);

  record WholePhone(SkinImage skin, PhonePainter painter) implements Picture {
    @Override
    public BufferedImage image() {
      return painter.image();
    }

    @Override
    public List<Rectangle> paint(Scene scene, long nanos) {
      return painter.paint(nanos, scene);
    }

    @Override
    public boolean settled() {
      return painter.settled();
    }

    @Override
    public Rectangle screen() {
      return painter.screen();
    }

    @Override
    public @Nullable Key keyAt(int x, int y) {
      return skin.keyAt(x, y).orElse(null);
    }
  }

  record ScreenAlone(LcdPainter painter, BufferedImage image) implements Picture {
    /** Returns the largest screen that fits a room. */
    static ScreenAlone fitting(LcdStyle style, Rectangle room) {
      LcdPainter lcd = new LcdPainter(style, Proportions.largestScale(style, room));
      return new ScreenAlone(
          lcd, new BufferedImage(lcd.width(), lcd.height(), BufferedImage.TYPE_INT_RGB));
    }

    @Override
    public List<Rectangle> paint(Scene scene, long nanos) {
      Rectangle changed = painter.paint(nanos, scene);
      int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
      painter.copyTo(pixels, 0, painter.width(), changed);
      return List.of(changed);
    }

    @Override
    public boolean settled() {
      return painter.settled();
    }

    @Override
    public Rectangle screen() {
      return new Rectangle(painter.width(), painter.height());
    }

    @Override
    public @Nullable Key keyAt(int x, int y) {
      return null;
    }
  }
}
