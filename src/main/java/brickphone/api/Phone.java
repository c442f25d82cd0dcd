package brickphone.api;

import java.time.Duration;

/**
 * The handset as one game sees it: its timer, chance, buzzer, options, memory and score. Apps call
 * it and never implement it, so a release may add calls.
 *
 * <pre>{@code
 * public void start(Phone phone) {
 *   this.phone = phone;
 *   ballY = phone.random(Screen.HEIGHT);
 *   phone.tickEvery(Duration.ofMillis(100 / phone.level()));
 * }
 * }</pre>
 */
public interface Phone {
  /** Sets the one timer. The next tick comes one period from now. A period is 1 ms or more. */
  void tickEvery(Duration period);

  /** Stops the timer. */
  void stopTicking();

  /** Returns the time since the game began. It stands still during a pause. */
  Duration now();

  /** Returns whether a key is being held. */
  boolean isDown(Key key);

  /**
   * Shares the keypad between two players for the rest of this game. Call it in {@link App#start}.
   * Each player gets a part of the keyboard and a gamepad, whose presses arrive as that player's
   * half of the keypad. {@link Key#player} and {@link Key#unsplit} tell what a key means.
   */
  void splitKeypad();

  /** Returns the game's seed, 0 or more, for an app that has its own source of chance. */
  long seed();

  /** Returns a number from 0 up to, but not including, the bound. The seed decides the series. */
  int random(int bound);

  /** Starts a tune and returns at once. The buzzer has one voice, so any other tune stops. */
  void play(Tune tune);

  /**
   * Starts music that repeats until the game ends. {@link #play} interrupts it, and it carries on
   * in time. {@link Tune#SILENCE} stops it. The tune that is looping already is not started again.
   */
  void loop(Tune music);

  /** Runs the vibration motor. */
  void vibrate(Duration length);

  /** Returns the value chosen for the declared option with this key. */
  String option(String key);

  /** Returns the chosen {@link Option#level}. */
  default int level() {
    return Integer.parseInt(option("level"));
  }

  /** Returns the revision of the rules to play by: the newest, except in an old replay. */
  int revision();

  /** Loads a PNG file that lies beside the app's source. Its dark, opaque pixels are dark. */
  Sprite picture(String fileName);

  /** Loads a text file that lies beside the app's source. Each line ends with {@code \n}. */
  String text(String fileName);

  /** Returns what this or an earlier game remembered under a key, or "". */
  String recall(String key);

  /**
   * Keeps a text for later games, from the moment that this one ends; "" forgets it. A key is up to
   * 40 letters, digits, hyphens and underscores, in any case. Keys and texts together may hold
   * 16,384 characters.
   */
  void remember(String key, String text);

  /**
   * Sets the score. The game's result is the highest that it reaches. Without one, none is shown.
   */
  void score(int score);

  /**
   * Says that the player has just crashed, and that what follows is only the dying; or, with false,
   * that play goes on with a new life. A rewind passes over the dying, and the second before it.
   */
  void dying(boolean dying);

  /** Ends the game, once the current call and its picture are done. */
  void finish();

  /** Ends the game with these words in place of "Game over!". */
  void finish(String message);
}
