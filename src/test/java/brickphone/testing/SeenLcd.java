package brickphone.testing;

import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.render.lcd.LcdStyle;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The LCD as a screenshot shows it, in the classic palette. It is found by its colour alone.
 *
 * @param area where its 84×48 pixels are
 * @param strays counts the device pixels that differ from the middle of their LCD pixel
 */
public record SeenLcd(Frame frame, Rectangle area, int strays) {
  private static final LcdStyle.Palette COLOURS = LcdStyle.Palette.CLASSIC;
  private static final int HALF_DARK = (green(COLOURS.ink) + green(COLOURS.unlit)) / 2;

  /** Finds the glass by its blank rim, and the largest LCD that is centred in it. */
  public static Optional<SeenLcd> in(BufferedImage shot, LcdStyle style) {
    int[] rows = rim(shot, true);
    int[] columns = rim(shot, false);
    Rectangle glass = new Rectangle(columns[0], rows[0], columns[1], rows[1]);
    if (glass.width < style.width(1) || glass.height < style.height(1)) {
      return Optional.empty();
    }
    int scale = style.scaleWithin(glass.width, glass.height);
    List<SeenLcd> guesses = new ArrayList<>();
    // The glass has a soft edge, so its middle is known only to a pixel.
    for (int dx : new int[] {0, -1, 1}) {
      for (int dy : new int[] {0, -1, 1}) {
        Rectangle area = new Rectangle(style.width(scale), style.height(scale));
        area.x = glass.x + (glass.width - area.width) / 2 + dx;
        area.y = glass.y + (glass.height - area.height) / 2 + dy;
        if (glass.contains(area)) {
          guesses.add(at(shot, area));
        }
      }
    }
    return guesses.stream().min(Comparator.comparingInt(SeenLcd::strays));
  }

  public static SeenLcd at(BufferedImage shot, Rectangle area) {
    int width = area.width / Screen.WIDTH;
    int height = area.height / Screen.HEIGHT;
    int[] rgb = shot.getRGB(area.x, area.y, area.width, area.height, null, 0, area.width);
    StringBuilder art = new StringBuilder();
    for (int y = (height - 1) / 2; y < area.height; y += height) {
      for (int x = (width - 1) / 2; x < area.width; x += width) {
        art.append(green(rgb[y * area.width + x]) < HALF_DARK ? '#' : '.');
      }
      art.append('\n');
    }
    Frame frame = Frame.of(art.toString());
    int strays = 0;
    for (int i = 0; i < rgb.length; i++) {
      boolean dark = frame.isDark(i % area.width / width, i / area.width / height);
      strays += dark == (green(rgb[i]) < HALF_DARK) ? 0 : 1;
    }
    return new SeenLcd(frame, area, strays);
  }

  public int scale() {
    return area.width / Screen.WIDTH;
  }

  /** Returns the start and extent of the lines that hold a long run of blank glass. */
  private static int[] rim(BufferedImage shot, boolean rows) {
    int width = shot.getWidth();
    int[] rgb = shot.getRGB(0, 0, width, shot.getHeight(), null, 0, width);
    int first = -1;
    int last = -1;
    for (int line = 0; line < (rows ? shot.getHeight() : width); line++) {
      int run = 0;
      for (int i = 0; i < (rows ? width : shot.getHeight()); i++) {
        int colour = rgb[rows ? line * width + i : i * width + line] & 0xFFFFFF;
        run = colour == COLOURS.lit || colour == COLOURS.unlit ? run + 1 : 0;
        if (run >= Screen.HEIGHT) {
          first = first < 0 ? line : first;
          last = line;
        }
      }
    }
    return new int[] {first, last - first + 1};
  }

  private static int green(int rgb) {
    return rgb >> 8 & 0xFF;
  }
}
