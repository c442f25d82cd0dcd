package brickphone.api;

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
   * Draws the picture that shows for two seconds when the game is entered from Games. By default
   * there is none. It is drawn 20 times a second, on an instance that is never started. Use the
   * phone for {@link Phone#picture}, and for {@link Phone#now} to make it move.
   */
  default void drawTitlePicture(Screen screen, Phone phone) {}
}
