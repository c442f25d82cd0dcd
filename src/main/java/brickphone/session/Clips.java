package brickphone.session;

import brickphone.clip.CarriedGame;
import brickphone.clip.Clip;
import brickphone.clip.Footage;
import brickphone.clip.RecentScenes;
import brickphone.clip.SceneSequence;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.replay.Replay;
import brickphone.shell.game.GameController;
import brickphone.shell.game.ResultCard;
import brickphone.shell.settings.Setting;
import brickphone.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Chooses what each capture shows, and what the share panel offers. */
public final class Clips {
  private static final long LONGEST_STILL = 1500 * Game.MILLI;

  /** Once a game has gone on for so long after a capture, the game is the newer thing. */
  private static final long FRESH_MILLIS = 10_000;

  private final GameController games;
  private final RecentScenes recent = new RecentScenes(1);
  private @Nullable RecentScenes recording;
  private @Nullable CarriedGame opened;
  private @Nullable ClipSource lastCapture;
  private @Nullable Replay gameAtLastCapture;

  Clips(GameController games) {
    this.games = games;
  }

  /** Ends a clip of a game on that game's result. Any other clip stays as it is. */
  public static Clip endingOnResult(Clip clip) {
    Footage.Played game = clip.footage().game();
    if (game == null) {
      return clip;
    }
    OptionalInt score = game.scored() ? OptionalInt.of(game.score()) : OptionalInt.empty();
    return clip.endingOn(ResultCard.of(game.ending(), score, game.replay().rewound()));
  }

  /** Returns whether a clip runs up to the moment at which its game was over. */
  public static boolean reachesResult(Clip clip) {
    Footage.Played game = clip.footage().game();
    return game != null && game.over() && clip.to() == clip.footage().length();
  }

  private static Clip withResultIfOver(Clip clip) {
    return reachesResult(clip) ? endingOnResult(clip) : clip;
  }

  void scene(long nanos, Scene scene) {
    recent.keep(clipSeconds());
    recent.scene(nanos, scene);
    if (recording != null) {
      recording.scene(nanos, scene);
    }
  }

  void watch(CarriedGame game) {
    opened = game;
    gameAtLastCapture = null;
    games.watch(game.replay());
  }

  /** Returns the replay that was opened, unless a game has been played since. */
  private Optional<CarriedGame> watched() {
    return Optional.ofNullable(opened)
        .filter(game -> games.lastGame().filter(game.replay()::equals).isPresent());
  }

  /** Returns whether a replay is on the screen, which takes keys as a game does. */
  boolean watching() {
    return watched().isPresent() && games.shell().steering();
  }

  /** Returns the last seconds of the game in hand, or elsewhere of what the screen showed. */
  ClipSource lastSeconds(long nanos) {
    return games.gameToClip().map(this::lastSecondsOf).orElseGet(() -> screen(nanos));
  }

  private ClipSource lastSecondsOf(Replay soFar) {
    // A replay that is being watched goes on past that point, so its clip is only a part.
    CarriedGame game = watched().filter(unused -> watching()).orElse(CarriedGame.whole(soFar));
    long end = soFar.millis() * Game.MILLI;
    long length = TimeUnit.SECONDS.toNanos(clipSeconds());
    return source(soFar, () -> withResultIfOver(Clip.of(game).between(0, end).last(length)));
  }

  private ClipSource screen(long nanos) {
    recent.keep(clipSeconds());
    SceneSequence scenes = recent.until(nanos).withShortStills(LONGEST_STILL);
    return new ClipSource(games.subject(), "What the screen showed", () -> Clip.of(scenes));
  }

  ClipSource wholeGame() {
    Replay replay =
        lastGame().orElseThrow(() -> new BadInputException("There is no game to save yet."));
    CarriedGame game = watched().orElse(CarriedGame.whole(replay));
    return source(
        replay,
        () -> {
          Clip all = Clip.of(game).between(0, Game.NEVER);
          return reachesResult(all) ? endingOnResult(all) : all.held(Clip.END_CARD_NANOS);
        });
  }

  Optional<Replay> lastGame() {
    return games.lastGame().or(games::pausedGame);
  }

  private static ClipSource source(Replay game, Supplier<Clip> clip) {
    return new ClipSource(game.setup().program().id(), game.setup().program().about().name(), clip);
  }

  /** Notes what a capture shows, so that it can be edited. */
  ClipSource captured(ClipSource source) {
    lastCapture = new ClipSource(source.subject(), "The last capture", source.clip());
    gameAtLastCapture = games.lastGame().orElse(null);
    return source;
  }

  void captured(String subject, SceneSequence scenes) {
    captured(new ClipSource(subject, "", () -> Clip.of(scenes)));
  }

  void recordingToggled(boolean on, long nanos, Scene scene) {
    if (recording != null && !on) {
      captured(games.subject(), recording.until(nanos));
    }
    recording = null;
    if (on) {
      recording = new RecentScenes(RecentScenes.LONGEST_SECONDS);
      recording.scene(nanos, scene);
    }
  }

  /** Returns all that the share panel offers, the likeliest first. */
  List<ClipSource> toShare(long nanos) {
    List<ClipSource> sources = new ArrayList<>();
    watched()
        .map(game -> source(game.replay(), () -> withResultIfOver(Clip.of(game))))
        .or(() -> games.gameToClip().or(this::lastGame).map(this::lastSecondsOf))
        .ifPresent(sources::add);
    if (lastCapture != null) {
      sources.add(lastCaptureIsFresh() ? 0 : sources.size(), lastCapture);
    }
    sources.add(screen(nanos));
    return sources;
  }

  private boolean lastCaptureIsFresh() {
    Replay then = gameAtLastCapture;
    return games
        .lastGame()
        .map(
            now ->
                then != null
                    && now.setup().equals(then.setup())
                    && Math.abs(now.millis() - then.millis()) < FRESH_MILLIS)
        .orElse(true);
  }

  private int clipSeconds() {
    return games.shell().settings().get(Setting.CLIP_SECONDS);
  }
}
