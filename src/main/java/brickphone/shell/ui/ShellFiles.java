package brickphone.shell.ui;

import brickphone.replay.Replay;

/**
 * Writes the small files that the phone's screens make, without waiting, and reports each result. A
 * subject is for the file's name.
 */
public interface ShellFiles {
  void saveFile(String subject, String extension, byte[] bytes);

  /** Saves a replay that makes an app crash again. */
  void saveCrash(Replay replay);

  /** A game is over, or the phone is being switched off after it. */
  default void gameEnded(Replay game) {}
}
