package brickphone.clip;

import brickphone.replay.Replay;
import java.util.OptionalLong;

/**
 * The game inside a GIF.
 *
 * @param replay the game up to the GIF's end
 * @param partStart where the GIF begins, in milliseconds, unless it shows the whole game
 */
public record CarriedGame(Replay replay, OptionalLong partStart) {
  public static CarriedGame whole(Replay replay) {
    return new CarriedGame(replay, OptionalLong.empty());
  }

  public boolean isPart() {
    return partStart.isPresent();
  }
}
