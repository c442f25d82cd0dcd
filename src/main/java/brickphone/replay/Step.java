package brickphone.replay;

import brickphone.api.Key;
import brickphone.core.Frame;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One event line of a replay. */
public sealed interface Step {
  /** Presses or releases this step's key, if it has one. */
  default void work(Consumer<Key> down, Consumer<Key> up) {
    if (this instanceof Press press) {
      down.accept(press.key());
    } else if (this instanceof Release release) {
      up.accept(release.key());
    } else if (this instanceof Tap tap) {
      down.accept(tap.key());
      up.accept(tap.key());
    }
  }

  record Wait(long millis) implements Step {}

  record Press(Key key) implements Step {}

  record Release(Key key) implements Step {}

  record Tap(Key key) implements Step {}

  /** A check of the score. The line is where it was read, or 0. */
  record ExpectScore(int score, int line) implements Step {}

  /** A check of the picture, which is null until its rows are filled in. */
  record ExpectScreen(@Nullable Frame frame, int line) implements Step {}

  /** A check of what the app has remembered under a key, which is in lower case. */
  record ExpectMemory(String key, String text, int line) implements Step {}
}
