package brickphone.session;

import brickphone.clip.Clip;
import brickphone.clip.Footage;
import brickphone.clip.RecentScenes;
import brickphone.clip.SceneSequence;
import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.core.Scene;
import brickphone.shell.game.GameHistory;
import brickphone.shell.game.ResultCard;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.Shell;
import brickphone.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Chooses what each capture shows, and what the share panel offers. */
public final class Clips {
  private static final long LONGEST_STILL = 1500 * Game.MILLI;

  /** Once a game has gone on for so long after a capture, the game is the newer thing. */
  private static final long FRESH_MILLIS = 10_000;

  private final Shell shell;
  private final GameHistory history;
  private final RecentScenes recent = new RecentScenes(1);
  private @Nullable RecentScenes recording;

  private @Nullable ClipSource lastCapture;
  private GameHistory.@Nullable Shared gameAtLastCapture;

  Clips(Shell shell, GameHistory history) {
    this.shell = shell;
    this.history = history;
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

  /** Returns the id of the app whose pages are open, or "phone". */
  String subject() {
    return history.openApp().map(Program::id).orElse("phone");
  }

  /** Returns the game that every way of sharing means, or says that there is none. */
  GameHistory.Shared game() {
    String of = history.openApp().map(app -> " of " + app.about().name()).orElse("");
    return history
        .toShare()
        .orElseThrow(
            () ->
                new BadInputException("There is no game" + of + " to share yet. Play one first."));
  }

  /** Returns the last seconds of the game, or of what the screen showed if no app is open. */
  ClipSource lastSeconds(long nanos) {
    return history.openApp().isPresent() ? lastSecondsOf(game()) : screen(nanos);
  }

  private ClipSource lastSecondsOf(GameHistory.Shared shared) {
    long end = shared.seenMillis() * Game.MILLI;
    long length = TimeUnit.SECONDS.toNanos(clipSeconds());
    return source(shared, game -> withResultIfOver(game.between(0, end).last(length)));
  }

  private ClipSource screen(long nanos) {
    recent.keep(clipSeconds());
    SceneSequence scenes = recent.until(nanos).withShortStills(LONGEST_STILL);
    return new ClipSource(subject(), "What the screen showed", () -> Clip.of(scenes));
  }

  ClipSource wholeGame() {
    return source(
        game(),
        game -> {
          Clip all = game.between(0, Game.NEVER);
          return reachesResult(all) ? endingOnResult(all) : all.held(Clip.END_CARD_NANOS);
        });
  }

  private static ClipSource source(GameHistory.Shared shared, UnaryOperator<Clip> cut) {
    Program app = shared.program();
    return new ClipSource(app.id(), app.about().name(), () -> cut.apply(Clip.of(shared.game())));
  }

  /** Notes what a capture shows, so that it can be edited. */
  ClipSource captured(ClipSource source) {
    lastCapture = new ClipSource(source.subject(), "The last capture", source.clip());
    gameAtLastCapture = history.toShare().orElse(null);
    return source;
  }

  void captured(String subject, SceneSequence scenes) {
    captured(new ClipSource(subject, "", () -> Clip.of(scenes)));
  }

  void recordingToggled(boolean on, long nanos, Scene scene) {
    if (recording != null && !on) {
      captured(subject(), recording.until(nanos));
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
    history
        .toShare()
        .map(game -> game.watched() ? source(game, Clips::withResultIfOver) : lastSecondsOf(game))
        .ifPresent(sources::add);
    if (lastCapture != null) {
      sources.add(lastCaptureIsFresh() ? 0 : sources.size(), lastCapture);
    }
    sources.add(screen(nanos));
    return sources;
  }

  private boolean lastCaptureIsFresh() {
    GameHistory.Shared then = gameAtLastCapture;
    GameHistory.Shared now = history.toShare().orElse(null);
    return now == null
        || (then != null
            && now.game().replay().setup().equals(then.game().replay().setup())
            && Math.abs(now.seenMillis() - then.seenMillis()) < FRESH_MILLIS);
  }

  private int clipSeconds() {
    return shell.settings().get(Setting.CLIP_SECONDS);
  }
}
