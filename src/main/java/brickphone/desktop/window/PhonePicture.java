package brickphone.desktop.window;

import brickphone.api.Key;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdPainter;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.render.skin.PhonePainter;
import brickphone.render.skin.SkinGeometry;
import brickphone.render.skin.SkinImage;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@link PhoneLayer} shows: the whole phone, or its screen alone, in device pixels. */
public sealed interface PhonePicture {

  BufferedImage image();

  /** Brings the image up to date, and returns what has changed in it. */
  List<Rectangle> paint(Scene scene, long nanos);

  boolean settled();

  /** Returns where the LCD's pixels are in the image. */
  Rectangle screen();

  @Nullable Key keyAt(int x, int y);

  record WholePhone(SkinImage skin, PhonePainter painter) implements PhonePicture {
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

  /** The LCD, with a rim of blank glass as wide as one of its pixels. */
  record ScreenAlone(LcdStyle style, int scale, LcdPainter painter, BufferedImage image)
      implements PhonePicture {
    /** Returns the largest screen that fits a room. */
    static ScreenAlone fitting(LcdStyle style, Rectangle room) {
      Rectangle inside = new Rectangle(room);
      int rim = SkinGeometry.largestScale(style, room);
      inside.grow(-rim, -rim);
      return of(style, SkinGeometry.largestScale(style, inside));
    }

    static ScreenAlone of(LcdStyle style, int scale) {
      LcdPainter lcd = new LcdPainter(style, scale);
      return new ScreenAlone(
          style,
          scale,
          lcd,
          new BufferedImage(
              lcd.width() + 2 * scale, lcd.height() + 2 * scale, BufferedImage.TYPE_INT_RGB));
    }

    @Override
    public List<Rectangle> paint(Scene scene, long nanos) {
      Rect changed = painter.paint(nanos, scene);
      int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
      int glass = style.background(scene.lit());
      boolean lightChanged = pixels[0] != glass;
      if (lightChanged) {
        Arrays.fill(pixels, glass);
        changed = new Rect(0, 0, painter.width(), painter.height());
      }
      painter.copyTo(pixels, scale * image.getWidth() + scale, image.getWidth(), changed);
      Rectangle area =
          new Rectangle(
              scale + changed.x(), scale + changed.y(), changed.width(), changed.height());
      return List.of(lightChanged ? image.getRaster().getBounds() : area);
    }

    @Override
    public boolean settled() {
      return painter.settled();
    }

    @Override
    public Rectangle screen() {
      return new Rectangle(scale, scale, painter.width(), painter.height());
    }

    @Override
    public @Nullable Key keyAt(int x, int y) {
      return null;
    }
  }
}
