package brickphone.core;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import brickphone.font.Typeface;
import java.util.IdentityHashMap;

/** A screen to draw on. Each column is one long, so a rectangle costs one mask a column. */
public final class Canvas implements Screen {
  private static final long ALL_ROWS = (1L << HEIGHT) - 1;

  private static final int MOST_STENCILS = 256;

  private final long[] columns = new long[WIDTH];

  /** Recent sprites as columns. Continue and rewind draw every picture of a game again. */
  private final IdentityHashMap<Sprite, long[]> stencils = new IdentityHashMap<>();

  public Frame toFrame() {
    return new Frame(columns.clone());
  }

  @Override
  public void pixel(int x, int y) {
    darken(x, y, 1);
  }

  @Override
  public void line(int x1, int y1, int x2, int y2) {
    long dx = (long) x2 - x1;
    long dy = (long) y2 - y1;
    // Only the part on the screen is walked, however far away the ends are.
    if (Math.abs(dx) >= Math.abs(dy)) {
      for (int x = Math.max(0, Math.min(x1, x2)); x <= Math.min(WIDTH - 1, Math.max(x1, x2)); x++) {
        darken(x, y1 + along((long) x - x1, dx, dy), 1);
      }
    } else {
      for (int y = Math.max(0, Math.min(y1, y2));
          y <= Math.min(HEIGHT - 1, Math.max(y1, y2));
          y++) {
        darken(x1 + along((long) y - y1, dy, dx), y, 1);
      }
    }
  }

  private static long along(long done, long run, long rise) {
    return run == 0 ? 0 : Math.round((double) done * (double) rise / (double) run);
  }

  @Override
  public void rect(int x, int y, int width, int height) {
    long sides = rows(y, height);
    long ends = sides & ~rows(y + 1L, height - 2L);
    for (int i = Math.max(0, x); i < right(x, width); i++) {
      columns[i] |= i == x || i == (long) x + width - 1 ? sides : ends;
    }
  }

  @Override
  public void fill(int x, int y, int width, int height) {
    change(x, width, rows(y, height), rows(y, height));
  }

  @Override
  public void clear(int x, int y, int width, int height) {
    change(x, width, rows(y, height), 0);
  }

  @Override
  public void invert(int x, int y, int width, int height) {
    change(x, width, 0, rows(y, height));
  }

  @Override
  public void sprite(Sprite sprite, int x, int y) {
    if (sprite.width() > WIDTH || sprite.height() > HEIGHT) {
      sprite(sprite.part(-x, -y, WIDTH, HEIGHT), 0, 0);
      return;
    }
    long[] stencil = stencil(sprite);
    for (int i = 0; i < stencil.length; i++) {
      darken((long) x + i, y, stencil[i]);
    }
  }

  @Override
  public void erase(Sprite sprite, int x, int y) {
    invert(0, 0, WIDTH, HEIGHT);
    sprite(sprite, x, y);
    invert(0, 0, WIDTH, HEIGHT);
  }

  private long[] stencil(Sprite sprite) {
    long[] stencil = stencils.get(sprite);
    if (stencil == null) {
      stencil = new long[sprite.width()];
      for (int x = 0; x < stencil.length; x++) {
        for (int y = 0; y < sprite.height(); y++) {
          stencil[x] |= sprite.isDark(x, y) ? 1L << y : 0;
        }
      }
      if (stencils.size() == MOST_STENCILS) {
        stencils.clear();
      }
      stencils.put(sprite, stencil);
    }
    return stencil;
  }

  @Override
  public void text(Font font, String text, int x, int y) {
    Typeface typeface = Typeface.of(font.name());
    long left = x;
    for (int i = 0; i < text.length() && left < WIDTH; i++) {
      for (int column : typeface.glyph(text.charAt(i))) {
        darken(left++, y, column);
      }
    }
  }

  @Override
  public int textWidth(Font font, String text) {
    return font.width(text);
  }

  private void darken(long x, long y, long bits) {
    if (x >= 0 && x < WIDTH && y > -HEIGHT && y < HEIGHT) {
      columns[(int) x] |= (y < 0 ? bits >>> -y : bits << y) & ALL_ROWS;
    }
  }

  private void change(int x, int width, long cleared, long flipped) {
    for (int i = Math.max(0, x); i < right(x, width); i++) {
      columns[i] = (columns[i] & ~cleared) ^ flipped;
    }
  }

  private static int right(int x, int width) {
    return (int) Math.max(0, Math.min(WIDTH, (long) x + width));
  }

  private static long rows(long y, long height) {
    long top = Math.max(0, y);
    long bottom = Math.min(HEIGHT, y + height);
    return top < bottom ? (1L << bottom) - (1L << top) : 0;
  }
}
