package brickphone.core;

import java.util.ArrayList;
import java.util.List;

/** The times at which an app said that the player was dying, which a rewind must not land in. */
final class Deaths {
  /** Time enough to see the danger and turn. */
  private static final long WARNING = 1000 * Game.MILLI;

  /** The start of each death, followed by its end if it has had one. */
  private final List<Long> changes = new ArrayList<>();

  void set(long nanos, boolean dying) {
    if (dying != (changes.size() % 2 == 1)) {
      changes.add(nanos);
    }
  }

  /** Returns the latest time, up to the given one, that is neither in a death nor just before. */
  long safeAt(long nanos) {
    long safe = nanos;
    for (int i = (changes.size() + 1) / 2 * 2 - 2; i >= 0; i -= 2) {
      if (i + 1 < changes.size() && changes.get(i + 1) <= safe) {
        break;
      }
      safe = Math.min(safe, changes.get(i) - WARNING);
    }
    return Math.max(0, safe);
  }
}
