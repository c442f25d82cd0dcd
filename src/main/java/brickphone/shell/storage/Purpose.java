package brickphone.shell.storage;

import org.jspecify.annotations.Nullable;

/** What a game is played for, which decides how it is stored, shown and judged. */
public sealed interface Purpose {
  Purpose OWN = new Own();

  /** Returns whether the game began with the player's own memory, so that its changes are kept. */
  boolean keepsMemory();

  /** Returns what to remind the player of during the game, or "". */
  String goal();

  /** Returns how a game with this score went, or null if only its app can say. */
  @Nullable Verdict judge(int score);

  /** A result's heading, and the line under its score. */
  record Verdict(String heading, String note) {}

  /** The player's own game, from the menu. */
  record Own() implements Purpose {
    @Override
    public boolean keepsMemory() {
      return true;
    }

    @Override
    public String goal() {
      return "";
    }

    @Override
    public @Nullable Verdict judge(int score) {
      return null;
    }
  }

  /** A game that starts as a replay did, to beat that replay's score. */
  record Beat(int rival) implements Purpose {
    @Override
    public boolean keepsMemory() {
      return false;
    }

    @Override
    public String goal() {
      return rival + " to beat";
    }

    @Override
    public @Nullable Verdict judge(int score) {
      if (score == 0 && rival == 0) {
        return null; // The app keeps no score.
      }
      String heading = score > rival ? "You beat it!" : score < rival ? "Replay wins" : "A tie!";
      return new Verdict(heading, "Replay " + rival);
    }
  }
}
