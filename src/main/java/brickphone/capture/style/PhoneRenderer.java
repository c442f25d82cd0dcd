package brickphone.capture.style;

import brickphone.api.Key;
import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.render.lcd.Argb;
import brickphone.render.lcd.LcdPainter;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.PhonePainter;
import brickphone.render.phone.SkinImage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Paints the whole phone for the GIF encoder. Its body is dithered. Its keys have a few flat
 * colours instead, since each is sent again at every press, and a dither hardly compresses.
 */
final class PhoneRenderer implements IndexedRenderer {
  private static final int RAISED_KEY_COLOURS = 24;
  private static final int PRESSED_KEY_COLOURS = 6;

  /** A GIF's pixel is opaque or absent. An edge that leans to this suits light and dark pages. */
  private static final int MATTE = 0x7C8088;

  private static final int LEAST_OPAQUE_ALPHA = 128;

  /** One pixel in so many helps to choose the palette. */
  private static final int SAMPLE_STEP = 3;

  /** The phone in one light, with all its keys up and with all of them down. */
  private final class Light {
    final int[] raised;
    final int[] pressed;
    final int[] raisedColours;
    final int[] pressedColours;

    /** The palette's index for each pixel of a key, or 0 until that is first needed. */
    final byte[] raisedIndices;

    final byte[] pressedIndices;

    Light(PhonePainter model, boolean lit) {
      model.paint(0, new Scene(Frame.BLANK, Set.of(), lit));
      raised = model.pixels().clone();
      model.paint(0, new Scene(Frame.BLANK, Set.of(Key.values()), lit));
      pressed = model.pixels().clone();
      ColourQuantizer up = new ColourQuantizer();
      ColourQuantizer down = new ColourQuantizer();
      for (int at = 0; at < raised.length; at += SAMPLE_STEP) {
        if (isKey(at)) {
          up.add(opaque(raised[at]), 1);
          down.add(opaque(pressed[at]), 1);
        }
      }
      raisedColours = up.palette(RAISED_KEY_COLOURS);
      pressedColours = down.palette(PRESSED_KEY_COLOURS);
      raisedIndices = new byte[raised.length];
      pressedIndices = new byte[raised.length];
    }

    boolean isKey(int at) {
      return raised[at] != pressed[at];
    }

    byte keyIndex(int at, int argb) {
      boolean up = argb == raised[at];
      byte[] indices = up ? raisedIndices : pressedIndices;
      if (indices[at] == 0) {
        int[] few = up ? raisedColours : pressedColours;
        int rgb = opaque(argb);
        indices[at] =
            colours.index(few.length == 0 ? rgb : few[ColourQuantizer.nearest(few, 0, rgb)], 0, 0);
      }
      return indices[at];
    }
  }

  private final PhonePainter phone;
  private final Framing.Layout layout;
  private final int backdrop;
  private final byte[] pixels;

  /** The phone's own pixels as they were last copied. */
  private final int[] copied;

  private final Light lit;
  private final Light unlit;
  private final Ditherer colours;

  /** What is transparent must stay so, whatever the light does. */
  private final BitSet transparent = new BitSet();

  PhoneRenderer(SkinImage skin, CaptureStyle style) {
    phone = PhonePainter.of(skin, style.style(), style.scale());
    layout = style.layout();
    boolean cutOut = style.framing().isTransparent();
    backdrop = cutOut ? MATTE : style.background();
    PhonePainter model = PhonePainter.of(skin, style.style(), style.scale());
    lit = new Light(model, true);
    unlit = new Light(model, false);
    for (int at = 0; cutOut && at < lit.raised.length; at++) {
      transparent.set(
          at, Math.min(lit.raised[at] >>> 24, unlit.raised[at] >>> 24) < LEAST_OPAQUE_ALPHA);
    }
    int[] exact =
        Stream.of(
                new LcdPainter(style.style(), phone.scale()).palette(),
                lit.raisedColours,
                lit.pressedColours,
                unlit.raisedColours,
                unlit.pressedColours,
                new int[] {backdrop})
            .flatMapToInt(Arrays::stream)
            .toArray();
    colours = new Ditherer(exact, countBodyColours().palette(Ditherer.MOST - exact.length));
    copied = new int[lit.raised.length];
    pixels = new byte[layout.width() * layout.height()];
    Arrays.fill(pixels, cutOut ? 0 : colours.index(backdrop, 0, 0));
    layout.paintCaption((area, argb) -> layout.fill(pixels, area, colours.index(argb, 0, 0)));
  }

  private ColourQuantizer countBodyColours() {
    ColourQuantizer quantizer = new ColourQuantizer();
    Rect screen = phone.screen();
    int stride = layout.picture().width();
    for (int at = 0; at < lit.raised.length; at += SAMPLE_STEP) {
      if (lit.raised[at] >>> 24 != 0
          && !lit.isKey(at)
          && !screen.contains(at % stride, at / stride)) {
        // Most of the time the light is on.
        quantizer.add(opaque(lit.raised[at]), 3);
        quantizer.add(opaque(unlit.raised[at]), 1);
      }
    }
    return quantizer;
  }

  private int opaque(int argb) {
    int alpha = argb >>> 24;
    return alpha == 255 ? argb : Argb.mix(backdrop, argb, alpha);
  }

  @Override
  public Framing.Layout layout() {
    return layout;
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
    Rect bounds = Rect.EMPTY;
    for (Rect area : phone.paint(nanos, scene)) {
      bounds = bounds.isEmpty() ? area : bounds.union(area);
      copy(area, scene.lit() ? lit : unlit);
    }
    Rect place = layout.picture();
    return bounds.moved(place.x(), place.y());
  }

  private void copy(Rect area, Light light) {
    int[] argb = phone.pixels();
    for (int y = area.y(); y < area.bottom(); y++) {
      int at = y * layout.picture().width() + area.x();
      int end = at + area.width();
      for (int same; (same = Arrays.mismatch(argb, at, end, copied, at, end)) >= 0; ) {
        for (at += same; at < end && argb[at] != copied[at]; at++) {
          copied[at] = argb[at];
          copyPixel(area.right() - (end - at), y, light);
        }
      }
    }
  }

  private void copyPixel(int x, int y, Light light) {
    Rect place = layout.picture();
    int at = y * place.width() + x;
    if (!transparent.get(at)) {
      pixels[(place.y() + y) * layout.width() + place.x() + x] =
          light.isKey(at)
              ? light.keyIndex(at, copied[at])
              : colours.index(opaque(copied[at]), x, y);
    }
  }

  @Override
  public boolean settled() {
    return phone.settled();
  }
}
