package brickphone.render.skin;

import brickphone.render.phone.PhonePainter;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.SampleModel;

/** Lets AWT draw what a {@link PhonePainter} paints. */
public final class PhoneImage {
  private PhoneImage() {}

  /** Returns an image that shares the painter's pixels. The screen alone is opaque, and quicker. */
  public static BufferedImage of(PhonePainter painter) {
    ColorModel colours =
        painter.skin() == null
            ? new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF)
            : ColorModel.getRGBdefault();
    SampleModel rows =
        colours.createCompatibleSampleModel(painter.size().width(), painter.size().height());
    DataBufferInt pixels = new DataBufferInt(painter.pixels(), painter.pixels().length);
    return new BufferedImage(colours, Raster.createWritableRaster(rows, pixels, null), false, null);
  }
}
