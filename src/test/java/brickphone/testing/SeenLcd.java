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
    int[] rgb = pixels(shot, new Rectangle(shot.getWidth(), shot.getHeight()));
    int[] rows = rim(rgb, shot.getWidth(), true);
    int[] columns = rim(rgb, shot.getWidth(), false);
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
          SeenLcd guess = at(shot, area);
          if (guess.strays == 0) {
            return Optional.of(guess);
          }
          guesses.add(guess);
        }
      }
    }
    return guesses.stream().min(Comparator.comparingInt(SeenLcd::strays));
  }

  public static SeenLcd at(BufferedImage shot, Rectangle area) {
    int width = area.width / Screen.WIDTH;
    int height = area.height / Screen.HEIGHT;
    int[] rgb = pixels(shot, area);
    StringBuilder art = new StringBuilder();
    for (int y = (height - 1) / 2; y < area.height; y += height) {
      for (int x = (width - 1) / 2; x < area.width; x += width) {
        art.append(green(rgb[y * area.width + x]) < HALF_DARK ? '#' : '.');
      }
      art.append('\n');
    }
    Frame frame = Frame.of(art.toString());
    int strays = 0;
    for (int y = 0; y < area.height; y++) {
      for (int x = 0; x < area.width; x++) {
        boolean dark = green(rgb[y * area.width + x]) < HALF_DARK;
        strays += dark == frame.isDark(x / width, y / height) ? 0 : 1;
      }
    }
    return new SeenLcd(frame, area, strays);
  }

  public int scale() {
    return area.width / Screen.WIDTH;
  }

  /** Returns the start and extent of the lines that hold a long run of blank glass. */
  private static int[] rim(int[] rgb, int width, boolean rows) {
    int height = rgb.length / width;
    int first = -1;
    int last = -1;
    for (int line = 0; line < (rows ? height : width); line++) {
      int run = 0;
      for (int i = 0; i < (rows ? width : height); i++) {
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

  /** Copies a screenshot's pixels as they are, since getRGB converts them one at a time. */
  private static int[] pixels(BufferedImage shot, Rectangle area) {
    return shot.getType() == BufferedImage.TYPE_INT_RGB
        ? (int[]) shot.getRaster().getDataElements(area.x, area.y, area.width, area.height, null)
        : shot.getRGB(area.x, area.y, area.width, area.height, null, 0, area.width);
  }

  private static int green(int rgb) {
    return rgb >> 8 & 0xFF;
  }
}
