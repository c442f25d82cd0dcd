package brickphone.render.lcd;

import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.core.Game;

/**
 * The shade of each pixel as its crystal turns. The approach is exponential, in whole shades, so it
 * ends exactly, and it does not depend on how often anyone looks.
 */
final class LcdFade {
  /** The shade of a dark pixel. A clear one has 0. */
  static final int DARKEST = 6;

  private static final long[] DARKENING = dwells(60 * Game.MILLI);
  private static final long[] CLEARING = dwells(125 * Game.MILLI);

  private final boolean gradual;
  private final byte[] shades = new byte[Screen.WIDTH * Screen.HEIGHT];
  private final long[] nextStep = new long[shades.length];
  private final long[] moving = new long[Screen.WIDTH];
  private Frame goal = Frame.BLANK;

  LcdFade(boolean gradual) {
    this.gradual = gradual;
  }

  /** Returns how long a pixel stays at each distance from its goal. */
  private static long[] dwells(long wholeFade) {
    long[] dwells = new long[DARKEST];
    double timeConstant = wholeFade / StrictMath.log(DARKEST);
    for (int left = 1; left < DARKEST; left++) {
      dwells[left] = (long) (timeConstant * StrictMath.log((left + 1.0) / left));
    }
    return dwells;
  }

  /** Lets time pass, then heads for a frame. Sets a bit in {@code changed} for each new shade. */
  void advance(long nanos, Frame frame, boolean atOnce, long[] changed) {
    for (int x = 0; x < Screen.WIDTH; x++) {
      for (long rest = moving[x]; rest != 0; rest &= rest - 1) {
        int y = Long.numberOfTrailingZeros(rest);
        while (nextStep[at(x, y)] <= nanos) {
          step(x, y, goal.isDark(x, y), nextStep[at(x, y)]);
          changed[x] |= 1L << y;
        }
      }
      long flipped = goal.column(x) ^ frame.column(x);
      changed[x] |= flipped;
      for (long rest = flipped; rest != 0; rest &= rest - 1) {
        int y = Long.numberOfTrailingZeros(rest);
        if (gradual && !atOnce) {
          step(x, y, frame.isDark(x, y), nanos);
        } else {
          shades[at(x, y)] = (byte) (frame.isDark(x, y) ? DARKEST : 0);
        }
      }
    }
    goal = frame;
  }

  private void step(int x, int y, boolean darker, long nanos) {
    int shade = shade(x, y) + (darker ? 1 : -1);
    int left = darker ? DARKEST - shade : shade;
    shades[at(x, y)] = (byte) shade;
    nextStep[at(x, y)] = left == 0 ? Game.NEVER : nanos + (darker ? DARKENING : CLEARING)[left];
    moving[x] = left == 0 ? moving[x] & ~(1L << y) : moving[x] | 1L << y;
  }

  int shade(int x, int y) {
    return shades[at(x, y)];
  }

  boolean settled() {
    for (long column : moving) {
      if (column != 0) {
        return false;
      }
    }
    return true;
  }

  private static int at(int x, int y) {
    return x * Screen.HEIGHT + y;
  }
}
