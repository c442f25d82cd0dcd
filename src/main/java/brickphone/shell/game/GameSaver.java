package brickphone.shell.game;

import brickphone.core.AppCrashException;
import brickphone.core.Game;
import brickphone.core.Memory;
import brickphone.core.Program;
import brickphone.replay.LiveGame;
import brickphone.replay.Playhead;
import brickphone.replay.Replay;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.PausedGame.Snapshot;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TopScore;
import brickphone.shell.ui.Shell;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stores games' scores, memories and paused states, so that no update of an app loses them. */
final class GameSaver {
  /** How a paused game's keys play in the app's present code. */
  enum Match {
    SAME,
    /** They lead to another picture or score, from which the game can go on. */
    DIFFERENT,
    /** They lead to another memory or to the end, so that to play on would undo its progress. */
    LOST
  }

  private final Shell shell;

  /** A restored game that did not come back to the memory that it had when it was paused. */
  private @Nullable LiveGame astray;

  /** What that game came back to. Only its changes from then on are stored. */
  private Map<String, String> astrayMemory = Map.of();

  GameSaver(Shell shell) {
    this.shell = shell;
  }

  /** Stores a game so that it can be continued. Runs none of the app's code. */
  void pause(LiveGame game) {
    shell.storage().keepPaused(state(game));
  }

  /** Stores the score and memory of a game that is over. Returns whether it set a record. */
  boolean finish(LiveGame game) {
    return close(state(game));
  }

  /** Ends an app's paused game, if it has one, and stores its score and memory. */
  void giveUp(Program program) {
    shell.storage().paused(program).map(this::withSnapshot).ifPresent(this::close);
  }

  /**
   * Stores whatever a paused game had reached that its keys, played again, have not. Any keys that
   * were down when it was stored must still be down.
   */
  Match compare(PausedGame paused, LiveGame restored) {
    Storage storage = shell.storage();
    boolean sameTable = paused.table().equals(TopScore.table(paused.replay().setup()));
    if (restored.best() < paused.score() || !sameTable) {
      offer(paused);
    }
    String id = restored.program().id();
    Map<String, String> reached = paused.memoryOver(storage.memory(id));
    boolean sameMemory =
        paused.snapshot() == null
            || paused.rival().isPresent()
            || reached.equals(memoryAfter(restored));
    if (!sameMemory) {
      storage.keepMemory(id, reached);
      astray = restored;
      astrayMemory = restored.memory();
    }
    if (playsTheSame(paused, restored)) {
      return sameTable ? Match.SAME : Match.DIFFERENT;
    }
    return sameMemory && !restored.finished() ? Match.DIFFERENT : Match.LOST;
  }

  /** Stores a game's score and memory, and then drops it. Returns whether it set a record. */
  boolean close(PausedGame game) {
    String id = game.replay().setup().program().id();
    boolean record = offer(game);
    shell.storage().keepMemory(id, game.memoryOver(shell.storage().memory(id)));
    shell.storage().dropPaused(id);
    return record;
  }

  /** Returns whether a paused game is this very one. */
  static boolean isStoredAs(LiveGame live, PausedGame paused) {
    return live.program().equals(paused.replay().setup().program())
        && live.rival().equals(paused.rival())
        && live.replay().toText().equals(paused.replay().toText());
  }

  private boolean offer(PausedGame game) {
    Optional<TopScore> score = game.result(shell.environment().clock().toLocalDate());
    return score.isPresent() && shell.storage().offer(score.get(), game.replay());
  }

  private PausedGame state(LiveGame game) {
    Replay replay = game.replay();
    int basis = shell.storage().memory(game.program().id()).hashCode();
    Snapshot snapshot = new Snapshot(memoryAfter(game), basis, checksum(game));
    return new PausedGame(
        replay, TopScore.table(replay.setup()), game.best(), snapshot, game.rival());
  }

  /** Release 1.0.0 stored only the keys, so they are played again to find the memory. */
  PausedGame withSnapshot(PausedGame paused) {
    if (paused.snapshot() != null) {
      return paused;
    }
    Playhead playhead = new Playhead(paused.replay(), paused.rival());
    try {
      playhead.playTo(Game.NEVER);
    } catch (AppCrashException e) {
      // The app has changed since. What it remembered up to here still counts.
    }
    return new PausedGame(
        paused.replay(),
        paused.table(),
        paused.score(),
        state(playhead.game()).snapshot(),
        paused.rival());
  }

  /** Returns the stored memory, with the changes that a game has made to its own copy. */
  private Map<String, String> memoryAfter(LiveGame game) {
    if (game.rival().isPresent()) {
      return shell.storage().memory(game.program().id()); // Its own copy is another player's.
    }
    Map<String, String> before =
        game.equals(astray) ? astrayMemory : game.replay().setup().memory();
    return Memory.merge(shell.storage().memory(game.program().id()), before, game.memory());
  }

  private static boolean playsTheSame(PausedGame paused, LiveGame restored) {
    Snapshot snapshot = paused.snapshot();
    return snapshot == null
        ? restored.best() == paused.score() && !restored.finished()
        : snapshot.checksum() == checksum(restored);
  }

  /** Java specifies each of these hash codes, so they are the same in every run. */
  private static int checksum(LiveGame game) {
    int picture = Arrays.hashCode(game.frame().toBytes());
    return List.of(picture, game.best(), game.memory().hashCode(), game.finished() ? 1 : 0)
        .hashCode();
  }
}
