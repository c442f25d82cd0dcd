package brickphone.shell.game;

import brickphone.core.AppCrashException;
import brickphone.core.Game;
import brickphone.core.Memory;
import brickphone.replay.LiveGame;
import brickphone.replay.Playhead;
import brickphone.shell.challenge.Challenges;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.PausedGame.Snapshot;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TopScore;
import brickphone.shell.ui.Environment;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Stores games, so that no score or memory is lost, even to an update of the app. A game that is
 * paused is stored whole. Once it is over or given up, its score and its memory take its place.
 */
final class GameSaver {
  /** How a paused game's keys play in the app's present code. */
  enum Match {
    SAME,
    /** They lead to another picture or score, from which the game can go on. */
    DIFFERENT,
    /** They lead to another memory or to the end, so that to play on would undo its progress. */
    LOST
  }

  /** A paused game whose keys have been played again. */
  record Restored(Attempt attempt, Match match) {}

  private final Storage storage;
  private final Environment environment;
  private final Challenges challenges;

  GameSaver(Storage storage, Environment environment, Challenges challenges) {
    this.storage = storage;
    this.environment = environment;
    this.challenges = challenges;
  }

  /** Stores a game so that it can be continued. Runs none of the app's code. */
  void pause(Attempt attempt) {
    if (!attempt.game().finished()) {
      storage.keepPaused(state(attempt));
    }
  }

  /** Returns whether a game is its app's paused game, just as it was stored. */
  boolean isPaused(Attempt attempt) {
    return storage
        .paused(attempt.slot())
        .filter(paused -> paused.purpose().equals(attempt.purpose()))
        .filter(paused -> paused.replay().toText().equals(attempt.replay().toText()))
        .isPresent();
  }

  /** Counts a game's score so far. Returns whether it set a record. */
  boolean countScore(Attempt attempt) {
    return countScore(state(attempt), true);
  }

  /** Stores the score and memory of a game that is over. Returns whether it set a record. */
  boolean finish(Attempt attempt) {
    return close(state(attempt), true);
  }

  /** Ends a paused game, if there is one, and stores its score and memory. */
  void giveUp(Slot slot) {
    storage.paused(slot).map(this::withSnapshot).ifPresent(game -> close(game, false));
  }

  /**
   * Stores whatever a paused game had reached that its keys, played again, have not. Any keys that
   * were down when it was stored must still be down.
   */
  Restored reconcile(PausedGame paused, LiveGame game) {
    boolean sameTable = paused.table().equals(TopScore.table(paused.replay().setup()));
    if (game.best() < paused.score() || !sameTable) {
      countScore(paused, false);
    }
    String id = game.program().id();
    Attempt attempt = new Attempt(game, paused.purpose());
    Map<String, String> reached = paused.memoryOver(storage.memory(id));
    boolean sameMemory = paused.snapshot() == null || reached.equals(memoryAfter(attempt));
    if (!sameMemory) {
      // What the keys now lead to must not overwrite what the player had really reached.
      storage.keepMemory(id, reached);
      attempt = new Attempt(game, paused.purpose(), game.memory());
    }
    if (playsTheSame(paused, game)) {
      return new Restored(attempt, sameTable ? Match.SAME : Match.DIFFERENT);
    }
    return new Restored(attempt, sameMemory && !game.finished() ? Match.DIFFERENT : Match.LOST);
  }

  private boolean close(PausedGame game, boolean finished) {
    String id = game.replay().setup().program().id();
    boolean record = countScore(game, finished);
    storage.keepMemory(id, game.memoryOver(storage.memory(id)));
    storage.dropPaused(game.slot().name());
    return record;
  }

  private boolean countScore(PausedGame game, boolean finished) {
    challenges.count(game, finished);
    Optional<TopScore> score = game.result(environment.clock().toLocalDate());
    return score.isPresent() && storage.offer(score.get(), game.replay());
  }

  private PausedGame state(Attempt attempt) {
    LiveGame game = attempt.game();
    int storedHash = storage.memory(game.program().id()).hashCode();
    Snapshot snapshot = new Snapshot(memoryAfter(attempt), storedHash, checksum(game));
    return new PausedGame(
        attempt.replay(), TopScore.table(game.setup()), game.best(), snapshot, attempt.purpose());
  }

  /** Release 1.0.0 stored only the keys, so they are played again to find the memory. */
  private PausedGame withSnapshot(PausedGame paused) {
    if (paused.snapshot() != null) {
      return paused;
    }
    Playhead playhead = new Playhead(paused.replay());
    try {
      playhead.playTo(Game.NEVER);
    } catch (AppCrashException e) {
      // The app has changed since. What it remembered up to here still counts.
    }
    Snapshot found = state(new Attempt(playhead.game(), paused.purpose())).snapshot();
    return new PausedGame(paused.replay(), paused.table(), paused.score(), found, paused.purpose());
  }

  /** Returns the stored memory, with the changes that a game has made to its own copy. */
  private Map<String, String> memoryAfter(Attempt attempt) {
    Map<String, String> stored = storage.memory(attempt.program().id());
    return attempt.purpose().keepsMemory()
        ? Memory.merge(stored, attempt.knownMemory(), attempt.game().memory())
        : stored;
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
