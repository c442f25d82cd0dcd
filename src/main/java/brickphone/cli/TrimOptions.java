package brickphone.cli;

import brickphone.clip.Clip;
import brickphone.core.Game;
import brickphone.replay.Replay;
import brickphone.session.Clips;
import brickphone.text.BadInputException;
import brickphone.text.Decimals;
import brickphone.text.Times;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options that say which part of a game is exported, and how it ends. */
final class TrimOptions {
  /** Whoever asks for less than this with a bare number probably meant seconds. */
  private static final long SUSPICIOUS_NANOS = 100 * Game.MILLI;

  @CommandLine.Option(
      names = "--from",
      paramLabel = "TIME",
      description = "Start here, such as 1500ms, 20s or 2min.")
  @Nullable String from;

  @CommandLine.Option(names = "--to", paramLabel = "TIME", description = "Stop here.")
  @Nullable String to;

  @CommandLine.Option(
      names = "--last",
      paramLabel = "TIME",
      description = "Only the end of the game, such as 20s.")
  @Nullable String last;

  @CommandLine.Option(
      names = "--hold",
      paramLabel = "TIME",
      description = "Rest on the last frame for so long. Default: 0.")
  @Nullable String hold;

  @CommandLine.Option(names = "--end-card", description = "End on the game's result, for 1.5 s.")
  boolean endCard;

  /** Trims a whole game, or the part of one that a GIF showed. */
  Clip applyTo(Clip game) {
    long start = nanos("--from", from, last == null ? game.from() : 0);
    long stop = nanos("--to", to, Game.NEVER);
    long rest = nanos("--hold", hold, 0);
    if (from != null && last != null) {
      throw new BadInputException("--from and --last both say where to start. Keep one.");
    } else if (start > stop && from == null) {
      throw new BadInputException(
          "--to "
              + to
              + " is before this clip, which begins at "
              + seconds(start)
              + ". Add --from.");
    } else if (start > stop) {
      throw new BadInputException("--from " + from + " is after --to " + to + ". Swap them.");
    } else if (start > game.to()) {
      throw new BadInputException(
          "--from " + from + " is past the game's end. It lasts " + seconds(game.to()) + ".");
    } else if (rest > Replay.LONGEST_MILLIS * Game.MILLI) {
      throw new BadInputException("--hold " + hold + " is over the limit of 24 hours.");
    }
    Clip clip = game.between(start, stop).held(rest);
    clip = last == null ? clip : clip.last(nanos("--last", last, 0));
    long length = clip.to() - clip.from();
    suggestSeconds("--from", from, length);
    suggestSeconds("--to", to, length);
    suggestSeconds("--last", last, length);
    suggestSeconds("--hold", hold, rest);
    return endCard ? Clips.endingOnResult(clip) : clip;
  }

  private static void suggestSeconds(String option, @Nullable String time, long leaves) {
    long nanos = nanos(option, time, 0);
    boolean bare = time != null && time.strip().matches("\\+?\\d+");
    if (bare && nanos > 0 && Math.min(nanos, leaves) < SUSPICIOUS_NANOS) {
      long number = nanos / Game.MILLI;
      Brickphone.reportError(
          option + " " + number + " means " + number + " ms. For seconds, write " + number + "s.");
    }
  }

  private static String seconds(long nanos) {
    return Decimals.shifted(nanos / Game.MILLI, 3) + "s";
  }

  private static long nanos(String option, @Nullable String time, long otherwise) {
    try {
      return time == null ? otherwise : Times.parseMillis(time) * Game.MILLI;
    } catch (BadInputException e) {
      throw new BadInputException(option + ": " + e.getMessage());
    }
  }
}
