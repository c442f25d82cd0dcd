package brickphone.apps.shooter;

import static brickphone.apps.shooter.Shooter.SECOND;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** One level, as data. Bullets fly at a speed in sixteenths of a pixel a tick. */
record Level(
    String name, Scenery scenery, int bulletSpeed, Boss.Plan boss, List<Arrival> arrivals) {
  private static final int FILE_TICKS = 15;

  /** An enemy or a box, which a level can send in from the right. */
  interface Entrant {
    void enter(Battle battle, int row);
  }

  record Arrival(int tick, Entrant what, int row) {}

  /**
   * Reads waves, one to a line: the second at which it starts, a {@link EnemyType} or a {@link
   * PowerUp}, and the row of each that comes. They come in file, except that those joined by + come
   * abreast, so {@code 4 drone 27 19+35} is a wedge. What stands on the scenery needs no row.
   */
  static List<Arrival> waves(String script) {
    List<Arrival> arrivals = new ArrayList<>();
    for (String line : script.lines().toList()) {
      String[] words = line.strip().split(" +", -1);
      int start = Integer.parseInt(words[0]) * SECOND;
      Entrant what = entrant(words[1].toUpperCase(Locale.ROOT));
      if (words.length == 2) {
        arrivals.add(new Arrival(start, what, Box.FIELD.middle()));
      }
      for (int i = 2; i < words.length; i++) {
        for (String row : words[i].split("\\+", -1)) {
          arrivals.add(new Arrival(start + (i - 2) * FILE_TICKS, what, Integer.parseInt(row)));
        }
      }
    }
    arrivals.sort(Comparator.comparingInt(Arrival::tick));
    return List.copyOf(arrivals);
  }

  private static Entrant entrant(String name) {
    for (PowerUp powerUp : PowerUp.values()) {
      if (powerUp.name().equals(name)) {
        return powerUp;
      }
    }
    return EnemyType.valueOf(name);
  }
}
