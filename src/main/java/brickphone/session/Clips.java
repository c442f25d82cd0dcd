package brickphone.session;

import brickphone.capture.gif.Clip;
import brickphone.capture.gif.Footage;
import brickphone.shell.game.ResultCard;

/** Chooses what a capture shows. */
public final class Clips {
  private Clips() {}

  /** Ends a clip of a game on that game's result. Any other clip stays as it is. */
  public static Clip endingOnResult(Clip clip) {
    Footage.Played game = clip.footage().game();
    return game == null
        ? clip
        : clip.endingOn(ResultCard.of(game.score(), game.replay().rewound()));
  }
}
