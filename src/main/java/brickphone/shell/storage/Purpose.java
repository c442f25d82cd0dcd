package brickphone.shell.storage;

import brickphone.replay.Notes;
import java.util.OptionalInt;

/** What a game is played for, which decides how it is stored, shown and judged. */
public sealed interface Purpose {

  /** Returns the id of the challenge that the game counts for, or "". */
  String challenge();

  /** Returns what the game's replay says of its race. Its result is judged by that. */
  Notes notes();

  /** Returns the purpose from the moment that a game with this score is rewound. */
  Purpose rewoundAt(int score);

  /** The player's own game, from the menu. It starts with the stored memory, and changes that. */
  record Own() implements Purpose {
    @Override
    public String challenge() {
      return "";
    }

    @Override
    public Notes notes() {
      return Notes.NONE;
    }

    @Override
    public Purpose rewoundAt(int score) {
      return this;
    }
  }

  /**
   * A try at a fixed start: the daily game's, or a rival's. It stores no memory.
   *
   * @param challenge is "" in a game that release 1.1.0 paused
   * @param onItsDay whether it began on the date of its daily game, and so keeps up the streak
   */
  record Try(String challenge, boolean onItsDay, Notes notes) implements Purpose {
    @Override
    public Purpose rewoundAt(int score) {
      OptionalInt counted = OptionalInt.of(notes.counted().orElse(score));
      return new Try(challenge, onItsDay, new Notes(notes.by(), notes.rival(), counted));
    }
  }

  default boolean keepsMemory() {
    return this instanceof Own;
  }
}
