package brickphone.core;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Sprite;

/** An installed app: the source of a new instance for each game. */
public interface Program {
  App newApp();

  default About about() {
    return newApp().about();
  }

  /** Returns {@code about().id()}, which a program may know without loading its code. */
  default String id() {
    return about().id();
  }

  /** Returns whether this is one of the phone's own games, whose keys hold nothing private. */
  default boolean isBuiltIn() {
    return false;
  }

  /** Loads one of the app's picture files. */
  default Sprite picture(String fileName) {
    throw new IllegalArgumentException("There is no picture " + fileName);
  }

  /** Loads one of the app's text files. */
  default String text(String fileName) {
    throw new IllegalArgumentException("There is no text file " + fileName);
  }

  /**
   * Does work that calls the app, perhaps many times, and waits for it. Calls may nest. A program
   * that can hang does the work on another thread, and gives up on it with an {@link
   * AppCrashException}; if the abandoned call ever returns, it must throw so that the work goes no
   * further.
   */
  default void supervise(Runnable work) {
    work.run();
  }
}
