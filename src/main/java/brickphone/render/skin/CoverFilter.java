package brickphone.render.skin;

import brickphone.render.lcd.Argb;
import brickphone.render.skin.svg.SvgNode;
import java.util.Arrays;
import java.util.Locale;
import java.util.StringJoiner;

/** The SVG filter that gives a cover another colour and keeps its shading. */
final class CoverFilter {
  static final String ID = "brickphone-cover";

  private static final int STEPS = 64;

  /** What is left of the colour in the deepest shadow. Less would make pale covers muddy. */
  private static final double DEEPEST_SHADOW = 0.3;

  // Black and white plastic still have room for a shadow and a highlight.
  private static final int DARKEST = 20;
  private static final int LIGHTEST = 244;

  private static final String TO_GREY = ".299 .587 .114 0 0 ".repeat(3) + "0 0 0 1 0";

  private CoverFilter() {}

  /** Returns a filter that turns the middle tone of the sample into the colour. */
  static SvgNode of(int colour, int[] sample) {
    int middle = middleTone(sample);
    return SvgNode.of(
            "filter",
            SvgNode.of("feColorMatrix").with("type", "matrix").with("values", TO_GREY),
            SvgNode.of(
                "feComponentTransfer",
                curve("feFuncR", colour >> 16 & 255, middle),
                curve("feFuncG", colour >> 8 & 255, middle),
                curve("feFuncB", colour & 255, middle)))
        .with("id", ID)
        .with("color-interpolation-filters", "sRGB");
  }

  static int middleTone(int[] sample) {
    int[] tones =
        Arrays.stream(sample).filter(argb -> argb >>> 24 > 127).map(Argb::tone).sorted().toArray();
    return tones.length == 0 ? 128 : Math.max(1, Math.min(254, tones[tones.length / 2]));
  }

  /** Returns one channel of the wanted colour, as it is where the cover had some tone. */
  static double shade(int wanted, double middle, double tone) {
    int value = Math.max(DARKEST, Math.min(LIGHTEST, wanted));
    return tone < middle
        ? value * (1 - (1 - DEEPEST_SHADOW) * Math.pow(1 - tone / middle, 1.4))
        : value + (255 - value) * (tone - middle) / (255 - middle);
  }

  private static SvgNode curve(String channel, int wanted, double middle) {
    StringJoiner table = new StringJoiner(" ");
    for (int step = 0; step <= STEPS; step++) {
      table.add(
          String.format(Locale.ROOT, "%.4f", shade(wanted, middle, 255.0 * step / STEPS) / 255));
    }
    return SvgNode.of(channel).with("type", "table").with("tableValues", table.toString());
  }
}
