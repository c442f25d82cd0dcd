package brickphone.capture;

import brickphone.api.Key;
import brickphone.capture.gif.ColourQuantizer;
import brickphone.capture.gif.Ditherer;
import brickphone.capture.gif.IndexedRenderer;
import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.render.lcd.Argb;
import brickphone.render.lcd.LcdPainter;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.render.skin.Cover;
import brickphone.render.skin.PhonePainter;
import brickphone.render.skin.Skin;
import brickphone.render.skin.SkinImage;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Paints the whole phone for the GIF encoder, dithered, on a plain background. */
final class PhoneRenderer implements IndexedRenderer {
  private static final int BACKDROP = 0xF2F3F5;

  private final SkinImage skin;
  private final LcdStyle style;
  private final PhonePainter phone;
  private final byte[] pixels;
  private final Ditherer colours;

  PhoneRenderer(Skin drawing, Cover cover, LcdStyle style, int scale) {
    this.style = style;
    skin = drawing.rasterise(cover, drawing.geometry().heightForScale(style, scale));
    phone = PhonePainter.of(skin, style, scale);
    pixels = new byte[width() * height()];
    int[] screen = new LcdPainter(style, phone.scale()).palette();
    int[] exact = Arrays.copyOf(screen, screen.length + 1);
    exact[screen.length] = BACKDROP;
    colours = new Ditherer(exact, countColours().palette(Ditherer.MOST - exact.length));
  }

  /** Counts the colours of the body in each of its states. */
  private ColourQuantizer countColours() {
    ColourQuantizer quantizer = new ColourQuantizer();
    PhonePainter model = PhonePainter.of(skin, style, phone.scale());
    Rectangle screen = model.screen();
    for (boolean lit : new boolean[] {true, false}) {
      for (Set<Key> down : List.of(Set.<Key>of(), Set.of(Key.values()))) {
        model.paint(0, new Scene(Frame.BLANK, down, lit));
        int[] argb = model.pixels();
        // Most of the time the light is on, and most keys are up.
        int weight = lit && down.isEmpty() ? 4 : 1;
        for (int at = 0; at < argb.length; at++) {
          if (argb[at] >>> 24 != 0 && !screen.contains(at % width(), at / width())) {
            quantizer.add(onBackdrop(argb[at]), weight);
          }
        }
      }
    }
    return quantizer;
  }

  private static int onBackdrop(int argb) {
    int alpha = argb >>> 24;
    return alpha == 255 ? argb : Argb.mix(BACKDROP, argb, alpha);
  }

  @Override
  public int width() {
    return skin.width();
  }

  @Override
  public int height() {
    return skin.height();
  }

  @Override
  public int[] palette() {
    return colours.palette();
  }

  @Override
  public byte[] pixels() {
    return pixels;
  }

  @Override
  public Rect paint(long nanos, Scene scene) {
    Rectangle bounds = new Rectangle();
    int[] argb = phone.pixels();

    for (Rectangle area : phone.paint(nanos, scene)) {
      bounds = bounds.isEmpty() ? area : bounds.union(area);
      for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x, at = y * width() + x; x < area.x + area.width; x++, at++) {
          pixels[at] = colours.index(onBackdrop(argb[at]), x, y);
        }
      }
    }
    return new Rect(bounds.x, bounds.y, bounds.width, bounds.height);
  }

  @Override
  public boolean settled() {
    return phone.settled();
  }
}
