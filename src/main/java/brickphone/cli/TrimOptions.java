package brickphone.cli;

import brickphone.capture.Excerpt;
import brickphone.core.Game;
import brickphone.replay.Replay;
import brickphone.text.BadInputException;
import brickphone.text.Decimals;
import brickphone.text.Times;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options that say which part of a game is exported. */
final class TrimOptions {
  @CommandLine.Option(
      names = "--from",
      paramLabel = "TIME",
      description = "Start here, such as 1500ms, 20s or 2min.")
  @Nullable String from;

  @CommandLine.Option(names = "--to", paramLabel = "TIME", description = "Stop here.")
  @Nullable String to;

  @CommandLine.Option(
      names = "--hold",
      paramLabel = "TIME",
      description = "Rest on the last frame for so long. Default: 0.")
  @Nullable String hold;

  /** Returns the chosen part of a game that ends at an instant. */
  Excerpt of(Replay replay, long endNanos) {
    long start = nanos("--from", from, 0);
    long stop = nanos("--to", to, Game.NEVER);
    long rest = nanos("--hold", hold, 0);
    if (start > stop) {
      throw new BadInputException("--from " + from + " is after --to " + to + ". Swap them.");
    } else if (start > endNanos) {
      String length = Decimals.shifted(endNanos / Game.MILLI, 3);
      throw new BadInputException(
          "--from " + from + " is past the game's end. It lasts " + length + "s.");
    } else if (rest > Replay.LONGEST_MILLIS * Game.MILLI) {
      throw new BadInputException("--hold " + hold + " is over the limit of 24 hours.");
    }
    return new Excerpt(replay, start, Math.min(stop, endNanos), rest);
  }

  private static long nanos(String option, @Nullable String time, long otherwise) {
    try {
      return time == null ? otherwise : Times.parseMillis(time) * Game.MILLI;
    } catch (BadInputException e) {
      throw new BadInputException(option + ": " + e.getMessage());
    }
  }
}
