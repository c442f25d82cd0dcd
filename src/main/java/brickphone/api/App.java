package brickphone.api;

import java.util.List;

/**
 * A program for the handset. The phone supplies its menu, pause, top scores, rewind and replays.
 *
 * <pre>{@code
 * public class Dot implements App {
 *   int x = 42;
 *
 *   public void keyDown(Key key) {
 *     x += key.dx();
 *   }
 *
 *   public void draw(Screen screen) {
 *     screen.fill(x, 22, 4, 4);
 *   }
 * }
 * }</pre>
 *
 * <p>Each game gets a new instance. A game is continued, rewound or exported by playing its keys
 * again, so take time and chance from the {@link Phone} alone.
 */
public interface App {
  /** Declares the app's name and options. By default it is named after its class. */
  default About about() {
    return About.named(getClass().getSimpleName());
  }

  /** Called once, at time 0. Keep the phone if you need it later. */
  default void start(Phone phone) {}

  /** Called when a key goes down. A held key does not repeat. */
  default void keyDown(Key key) {}

  /** Called when a key comes up. */
  default void keyUp(Key key) {}

  /** Called at the rate set by {@link Phone#tickEvery}. */
  default void tick() {}

  /** Draws the whole picture on a cleared screen, after each of the calls above. */
  void draw(Screen screen);

  /**
   * Returns advice for this moment, such as <code>"{left} {right} move · {fire} jumps"</code>,
   * which the phone shows beside the screen. It adds how to pause. By default this is "", which
   * gives the usual hint.
   *
   * <p>Parts are split by " · ". A word in braces stands for whatever key the player's device has
   * for it: left, up, down, right, fire, select, or a {@link Key#word} such as 0 or star. On a
   * split keypad there are also p1-up, p1-left, p1-down and p1-right, and the same for p2.
   *
   * <p>This is a question that no replay holds, so it must change nothing.
   */
  default String hint() {
    return "";
  }

  /**
   * Returns the keys that a tap or click on this pixel stands for: by default 5. The phone presses
   * and releases them in turn. A board game returns the keys that move its cursor there and choose.
   *
   * <p>A replay holds only those keys, so this must change nothing.
   */
  default List<Key> tap(int x, int y) {
    return List.of(Key.FIVE);
  }

  /**
   * Draws the picture that shows for two seconds when the game is entered from Games. By default
   * there is none. It is drawn 20 times a second, on an instance that is never started. Use the
   * phone for {@link Phone#picture}, and for {@link Phone#now} to make it move.
   */
  default void drawTitlePicture(Screen screen, Phone phone) {}
}
