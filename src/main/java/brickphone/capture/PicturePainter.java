package brickphone.capture;

import brickphone.capture.style.CaptureStyle;
import brickphone.capture.style.Framing;
import brickphone.capture.style.IndexedRenderer;
import brickphone.core.Scene;
import brickphone.render.phone.Handset;
import brickphone.render.phone.PhonePainter;
import brickphone.render.skin.PhoneImage;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;

/** Paints a capture's pictures in full colour, for a PNG, a video or a preview. */
public interface PicturePainter {
  /**
   * Shows a scene from an instant on, and says whether the picture changed. Time never runs
   * backwards.
   */
  boolean paint(long nanos, Scene scene);

  /** Returns a new image of what was last painted. */
  BufferedImage picture();

  /** Draws the skin, if there is one, which is slow. By default it is transparent round a phone. */
  static PicturePainter of(CaptureStyle style) {
    Handset phone = style.phone();
    return phone == null
        ? new Screen(style.renderer(), style.framing())
        : new Phone(PhonePainter.of(style.draw(phone), style.style(), style.scale()), style);
  }

  /** The screen has few colours, and an indexed PNG is the smallest. */
  record Screen(IndexedRenderer renderer, Framing framing) implements PicturePainter {
    @Override
    public boolean paint(long nanos, Scene scene) {
      return !renderer.paint(nanos, scene).isEmpty();
    }

    @Override
    public BufferedImage picture() {
      int[] colours = renderer.palette();
      int transparent = framing.isTransparent() ? 0 : -1;
      IndexColorModel model =
          new IndexColorModel(
              Byte.SIZE, colours.length, colours, 0, false, transparent, DataBuffer.TYPE_BYTE);
      int width = renderer.layout().width();
      int height = renderer.layout().height();
      BufferedImage image =
          new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
      image.getRaster().setDataElements(0, 0, width, height, renderer.pixels());
      return image;
    }
  }

  record Phone(PhonePainter painter, CaptureStyle style) implements PicturePainter {
    @Override
    public boolean paint(long nanos, Scene scene) {
      return !painter.paint(nanos, scene).isEmpty();
    }

    @Override
    public BufferedImage picture() {
      BufferedImage phone = PhoneImage.of(painter);
      Framing.Layout layout = style.layout();
      BufferedImage image =
          new BufferedImage(layout.width(), layout.height(), BufferedImage.TYPE_INT_ARGB);
      Integer background = style.framing().background();
      Graphics2D g = image.createGraphics();
      g.setColor(new Color(background == null ? Framing.TRANSPARENT : background, true));
      g.fillRect(0, 0, layout.width(), layout.height());
      g.drawImage(phone, layout.picture().x(), layout.picture().y(), null);
      layout.paintCaption(
          (area, argb) -> {
            g.setColor(new Color(argb));
            g.fillRect(area.x(), area.y(), area.width(), area.height());
          });
      g.dispose();
      return image;
    }
  }
}
