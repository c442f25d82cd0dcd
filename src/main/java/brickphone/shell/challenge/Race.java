package brickphone.shell.challenge;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.replay.LiveGame;
import brickphone.replay.Playhead;
import brickphone.replay.Replay;
import java.util.OptionalInt;

/**
 * Plays a rival's game in step with the player's, to show its shadow and who is ahead. It only
 * looks at the player's game, so it changes nothing there.
 */
public final class Race {
  private static final int LEAD_WIDTH = 20;
  private static final int LEAD_HEIGHT = 5;

  /** Where the lead may be written, as the x and y of its middle and top, the best place first. */
  private static final int[][] PLACES = {{42, 0}, {73, 0}, {10, 0}, {42, 43}, {73, 43}, {10, 43}};

  public final LiveGame game;
  public final Playhead rival;
  private final int rivalScore;
  private final OptionalInt counted;

  /** The first of the places in which the game has drawn nothing so far. */
  private int place;

  /** Takes the scores that count: the rival's, and the player's if their game has been rewound. */
  public Race(LiveGame game, Replay rivalGame, int rivalScore, OptionalInt counted) {
    this.game = game;
    this.rival = new Playhead(rivalGame);
    this.rivalScore = rivalScore;
    this.counted = counted;
  }

  /** Brings the rival's game up to the player's time. */
  public void keepUp() {
    rival.playTo(game.now());
    while (place < PLACES.length && !isClear(PLACES[place][0], PLACES[place][1])) {
      place++;
    }
  }

  /** Returns the player's score less what the rival had at this point of their game. */
  public int lead() {
    int theirs = rival.ended() ? rivalScore : Math.min(rivalScore, rival.game().best());
    return counted.orElse(game.best()) - theirs;
  }

  /** Returns the game's picture, with the lead in a place that the game leaves clear. */
  public Frame frame() {
    return place == PLACES.length
        ? game.frame()
        : Frame.drawn(
            screen -> {
              game.frame().drawOn(screen);
              drawLead(screen, PLACES[place][0], PLACES[place][1]);
            });
  }

  /** Returns what shows faintly: the rival's picture, and the lead if that has no clear place. */
  public Frame faint(boolean withShadow) {
    return Frame.drawn(
        screen -> {
          if (withShadow && !rival.ended()) {
            rival.game().frame().drawOn(screen);
          }
          if (place == PLACES.length) {
            drawLead(screen, Screen.WIDTH / 2, 3);
          }
        });
  }

  private void drawLead(Screen screen, int middle, int top) {
    int lead = Math.max(-9999, Math.min(9999, lead()));
    String text = lead > 0 ? "+" + lead : lead < 0 ? "" + lead : "Tie";
    screen.clear(middle - LEAD_WIDTH / 2, top, LEAD_WIDTH, LEAD_HEIGHT);
    screen.text(Font.SMALL, text, middle - Font.SMALL.width(text) / 2, top);
  }

  private boolean isClear(int middle, int top) {
    long rows = ((1L << LEAD_HEIGHT) - 1) << top;
    for (int x = middle - LEAD_WIDTH / 2; x < middle + LEAD_WIDTH / 2; x++) {
      if ((game.frame().column(x) & rows) != 0) {
        return false;
      }
    }
    return true;
  }
}
