package brickphone.session;

import brickphone.clip.Clip;
import brickphone.clip.Footage;
import brickphone.clip.RecentScenes;
import brickphone.clip.SceneSequence;
import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.core.Scene;
import brickphone.shell.game.GameHistory;
import brickphone.shell.result.ResultCard;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.Shell;
import brickphone.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chooses what each capture shows and has it saved, and says what the share panel offers. */
public final class Clips {
  public static final String LAST_CAPTURE = "The last capture";

  private static final long LONGEST_STILL = 1500 * Game.MILLI;

  /** Once a game has gone on for so long after a capture, the game is the newer thing. */
  private static final long FRESH_MILLIS = 10_000;

  /** Less of a replay than this is not worth a clip. */
  private static final long SHORTEST_REST_MILLIS = 1000;

  /** A recording, and its last minutes. */
  private record Take(Captures.Recording file, RecentScenes scenes) {}

  private final Shell shell;
  private final GameHistory history;
  private final Captures captures;
  private final RecentScenes recent = new RecentScenes(1);
  private @Nullable Take recording;

  private @Nullable ClipSource lastCapture;
  private GameHistory.@Nullable Shared gameAtLastCapture;

  Clips(Shell shell, GameHistory history, Captures captures) {
    this.captures = captures;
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
    return clip.endingOn(ResultCard.of(game.replay(), game.ending(), score));
  }

  /** Returns whether a clip runs up to the moment at which its game was over. */
  public static boolean reachesResult(Clip clip) {
    Footage.Played game = clip.footage().game();
    return game != null && game.over() && clip.to() == clip.footage().length();
  }

  void scene(long nanos, Scene scene) {
    recent.keep(clipSeconds());
    recent.scene(nanos, scene);
    if (recording != null) {
      recording.file.scene(nanos, scene);
      recording.scenes.scene(nanos, scene);
    }
  }

  /** Returns the id of the app whose pages are open, or "phone". */
  private String subject() {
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

  /** Saves the last seconds of the game, or of what the screen showed if no app is open. */
  void saveLastSeconds(long nanos) {
    if (history.openApp().isPresent()) {
      saveGame(this::lastSecondsOf);
    } else {
      captures.save(noted(screen(nanos), history.toShare()), shell.settings());
    }
  }

  void saveWholeGame() {
    saveGame(game -> source(game, Game.NEVER, Game.NEVER, true));
  }

  /** Asks for the game only once, since a long one may have to be read from storage. */
  private void saveGame(Function<GameHistory.Shared, ClipSource> cut) {
    GameHistory.Shared game = game();
    captures.save(noted(cut.apply(game), Optional.of(game)), shell.settings());
  }

  void savePicture(Scene scene) {
    ClipSource still = new ClipSource(subject(), "", new ClipSource.OfStill(scene));
    captures.save(noted(still, history.toShare()), shell.settings());
  }

  /** Saves a GIF of the whole phone in its own shape, whatever was chosen for a game's clip. */
  void saveAnimation(String subject, SceneSequence scenes) {
    String phone = Setting.CAPTURE.format(Setting.Picture.PHONE);
    Map<String, String> framing =
        Map.of(Setting.CAPTURE.key, phone, Setting.CAPTURE_SHAPE.key, Setting.AUTO);
    captures.save(noted(subject, scenes), shell.settings().with(framing));
  }

  boolean isRecording() {
    return recording != null;
  }

  void toggleRecording(long nanos, Scene scene) {
    if (isRecording()) {
      stopRecording(nanos);
    } else {
      Captures.Recording file = captures.record(subject(), shell.settings());
      recording = new Take(file, new RecentScenes(RecentScenes.LONGEST_SECONDS));
      scene(nanos, scene);
    }
  }

  void stopRecording(long nanos) {
    if (recording != null) {
      recording.file.stop(nanos, noted(subject(), recording.scenes.until(nanos)));
      recording = null;
    }
  }

  private ClipSource lastSecondsOf(GameHistory.Shared shared) {
    long length = TimeUnit.SECONDS.toNanos(clipSeconds());
    return source(shared, shared.seenMillis() * Game.MILLI, length, false);
  }

  /**
   * Returns a replay from the place being watched, or from its start once it is over. A GIF of part
   * of a game gives no more than that part.
   */
  private static ClipSource asWatched(GameHistory.Shared shared) {
    long end = shared.game().replay().millis();
    boolean over = end - shared.seenMillis() < SHORTEST_REST_MILLIS;
    long start = Math.max(shared.game().partStart().orElse(0), over ? 0 : shared.seenMillis());
    return source(shared, Game.NEVER, (end - start) * Game.MILLI, false);
  }

  private ClipSource screen(long nanos) {
    recent.keep(clipSeconds());
    SceneSequence scenes = recent.until(nanos).withShortStills(LONGEST_STILL);
    return new ClipSource(subject(), "What the screen showed", new ClipSource.OfScenes(scenes));
  }

  private static ClipSource source(
      GameHistory.Shared shared, long end, long longest, boolean rests) {
    Program app = shared.program();
    return new ClipSource(
        app.id(), app.about().name(), new ClipSource.OfGame(shared.game(), end, longest, rests));
  }

  /** Notes what a capture shows, so that it can be edited. */
  private ClipSource noted(ClipSource source, Optional<GameHistory.Shared> game) {
    lastCapture = new ClipSource(source.subject(), LAST_CAPTURE, source.clip());
    gameAtLastCapture = game.orElse(null);
    return source;
  }

  private ClipSource noted(String subject, SceneSequence scenes) {
    return noted(new ClipSource(subject, "", new ClipSource.OfScenes(scenes)), history.toShare());
  }

  /** Returns all that the share panel offers, the likeliest first. */
  List<ClipSource> toShare(long nanos) {
    List<ClipSource> sources = new ArrayList<>();
    Optional<GameHistory.Shared> newest = history.toShare();
    newest
        .map(game -> game.watched() ? asWatched(game) : lastSecondsOf(game))
        .ifPresent(sources::add);
    if (lastCapture != null) {
      sources.add(lastCaptureIsFresh(newest.orElse(null)) ? 0 : sources.size(), lastCapture);
    }
    sources.add(screen(nanos));
    return sources;
  }

  private boolean lastCaptureIsFresh(GameHistory.@Nullable Shared now) {
    GameHistory.Shared then = gameAtLastCapture;
    return now == null
        || (then != null
            && now.game().replay().setup().equals(then.game().replay().setup())
            && Math.abs(now.seenMillis() - then.seenMillis()) < FRESH_MILLIS);
  }

  private int clipSeconds() {
    return shell.settings().get(Setting.CLIP_SECONDS);
  }
}
