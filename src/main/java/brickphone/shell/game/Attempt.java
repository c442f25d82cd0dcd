package brickphone.shell.game;

import brickphone.core.Program;
import brickphone.replay.LiveGame;
import brickphone.replay.Replay;
import brickphone.shell.storage.Purpose;
import brickphone.shell.storage.Slot;
import java.util.Map;

/**
 * One go at a game: the game itself, and what it is played for.
 *
 * @param knownMemory the game's own copy of the memory when the attempt began. Only what it changes
 *     after that is stored
 */
record Attempt(LiveGame game, Purpose purpose, Map<String, String> knownMemory) {
  Attempt(LiveGame game, Purpose purpose) {
    this(game, purpose, game.setup().memory());
  }

  Slot slot() {
    return new Slot(program(), purpose.challenge());
  }

  /** Returns the game so far, with what it is played against. */
  Replay replay() {
    return game.replay().withNotes(purpose.notes());
  }

  Program program() {
    return game.program();
  }
}
