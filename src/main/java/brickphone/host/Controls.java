package brickphone.host;

import brickphone.api.Key;
import java.nio.file.Path;

/** What a person can do to the running phone. Each call returns at once, on any thread. */
public interface Controls {
  /** The emulator's own commands. */
  enum Command {
    /** Starts or stops a recording. */
    RECORD,
    /** Saves the last seconds as a GIF. */
    CLIP,
    /** Saves the whole of the current or last game as a GIF. */
    GAME_GIF,
    PICTURE,
    MUTE,
    /** Freezes the game, and then runs one tick at each press. Navi lets it run on. */
    STEP
  }

  /** Tells that the phone is on the screen, which starts its clock. */
  void painted();

  /**
   * Presses a key of the handset: one in a game, and perhaps another in the menus. The source is
   * any value that stands for the finger, such as a key code; until it is released, more presses
   * from it are ignored.
   */
  void press(Object source, Key inGame, Key inMenus);

  void release(Object source);

  void run(Command command);

  /** Starts or stops rewinding. */
  void rewind(boolean held);

  /** Releases everything, and pauses the game. */
  void focusLost();

  /** Opens a dropped file: a replay, a GIF that carries one, or a ringtone. */
  void open(Path file);

  /** Takes pasted or dropped text as a ringtone. */
  void paste(String text);

  /** Stores a setting of the desk's own, such as the window's place. */
  void remember(String setting, String value);

  /** Finishes recordings, saves the game, and ends the program. */
  void quit();
}
