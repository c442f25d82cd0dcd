package brickphone.shell.result;

import brickphone.api.Screen;

/** Rockets that rise and burst, as a function of the frame's number. */
public final class Fireworks {
  public static final int FRAMES = 28;

  private static final int RISING = 4;
  private static final int BURSTING = 9;

  /** Each is the frame at which it is lit, and the x and y of its burst. */
  private static final int[][] ROCKETS = {
    {-2, 22, 15}, {2, 62, 13}, {7, 41, 18}, {11, 15, 12}, {13, 68, 17}, {16, 42, 13}
  };

  private Fireworks() {}

  public static void draw(Screen screen, int frame) {
    for (int[] rocket : ROCKETS) {
      int age = frame - rocket[0];
      if (age >= 0 && age < RISING) {
        screen.fill(rocket[1], 36 - (36 - rocket[2]) * age / RISING, 1, 4);
      } else if (age >= RISING && age < RISING + BURSTING) {
        burst(screen, rocket[1], rocket[2], age - RISING);
      }
    }
  }

  private static void burst(Screen screen, int x, int y, int age) {
    double outer = 3 + 4 * StrictMath.sqrt(age);
    double inner = Math.min(outer, 1 + 2.0 * age);
    int fall = age * age / 16;
    for (int ray = 0; ray < 12; ray += age == BURSTING - 1 ? 2 : 1) {
      double dx = StrictMath.cos(ray * Math.PI / 6);
      double dy = 0.8 * StrictMath.sin(ray * Math.PI / 6);
      screen.line(
          x + round(dx * inner),
          y + fall + round(dy * inner),
          x + round(dx * outer),
          y + fall + round(dy * outer));
    }
  }

  private static int round(double value) {
    return (int) StrictMath.rint(value);
  }
}
