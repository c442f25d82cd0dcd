package brickphone.sound;

import java.util.HashMap;
import java.util.Map;

/** A square wave made of only the harmonics that the sample rate can carry, so none fold back. */
final class SquareWave {
  private static final int STEPS = 4096;
  private static final int MOST_HARMONICS = 48;
  private static final double HIGHEST_HZ = 20_000;

  /** One period for each number of harmonics, made when first needed. */
  private final Map<Integer, float[]> periods = new HashMap<>();

  private float[] period = periodOf(0);
  private double phase;
  private double stride;

  /** Changes the pitch without a jump in phase, which would click. */
  void tune(double hz) {
    int harmonics = (int) Math.min(MOST_HARMONICS, (HIGHEST_HZ / hz + 1) / 2);
    period = periods.computeIfAbsent(harmonics, SquareWave::periodOf);
    stride = harmonics == 0 ? 0 : hz * STEPS / Buzzer.RATE;
  }

  /** Returns the next sample, from -1 to 1. */
  double next() {
    int step = (int) phase;
    double value = period[step] + (period[step + 1] - period[step]) * (phase - step);
    phase += stride;
    if (phase >= STEPS) {
      phase -= STEPS;
    }
    return value;
  }

  private static float[] periodOf(int harmonics) {
    float[] period = new float[STEPS + 1];
    for (int step = 0; step < STEPS; step++) {
      // sin((n + 2)x) = 2 cos(2x) sin(nx) - sin((n - 2)x) saves a sine for each harmonic.
      double angle = 2 * Math.PI * step / STEPS;
      double factor = 2 * StrictMath.cos(2 * angle);
      double sine = StrictMath.sin(angle);
      double before = -sine;
      double sum = 0;
      for (int i = 0; i < harmonics; i++) {
        // The highest harmonics taper off, or the edges would ring.
        double taper = 1 - (double) i * i / (harmonics * harmonics);
        sum += sine * taper / (2 * i + 1);
        double next = factor * sine - before;
        before = sine;
        sine = next;
      }
      period[step] = (float) sum;
    }
    return period;
  }
}
