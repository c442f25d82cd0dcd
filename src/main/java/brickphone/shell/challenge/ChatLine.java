package brickphone.shell.challenge;

import brickphone.replay.Notes;
import brickphone.replay.Notes.Rival;
import brickphone.replay.Replay;

/** Words a try for a chat, to stand before its link. */
public final class ChatLine {
  private ChatLine() {}

  /**
   * Returns a line such as "Snake II, daily game of 30 Dec 2026: Sam scored 320 and beat Ann's
   * 310."
   */
  public static String of(Replay game, int score) {
    Notes notes = game.notes();
    String date =
        Daily.dateOf(game.setup())
            .map(day -> ", daily game of " + Daily.label(day) + " " + day.getYear())
            .orElse("");
    String line =
        game.setup().program().about().name()
            + date
            + ": "
            + (notes.by().isEmpty() ? "I" : notes.by())
            + " scored "
            + score;
    Rival rival = notes.rival();
    if (rival == null) {
      return line + ".";
    }
    String how =
        score > rival.score() ? " and beat " : score == rival.score() ? " and tied " : " against ";
    String whose =
        rival.name().equals(Rival.OWN)
            ? "an old record of "
            : rival.name().isEmpty() ? "your " : rival.name() + "'s ";
    return line + how + whose + rival.score() + ".";
  }
}
