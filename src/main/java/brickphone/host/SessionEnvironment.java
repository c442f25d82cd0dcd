package brickphone.host;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.core.AppCrashException;
import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Environment;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The phone's real surroundings: the desk, the clock, chance, and the cameras. */
final class SessionEnvironment implements Environment {
  final CaptureService captures;
  final SceneTrack track;

  private final Settings settings;
  private final Looks looks;
  private final Frontend frontend;
  private final StatusReporter messages;
  private @Nullable Scene shown;

  SessionEnvironment(
      LaunchOptions launch,
      Settings settings,
      Frontend frontend,
      StatusReporter messages,
      Executor loop) {
    this.settings = settings;
    this.frontend = frontend;
    this.messages = messages;
    looks = new Looks(launch, settings);
    captures = new CaptureService(launch, looks, frontend, messages, loop);
    track = new SceneTrack(captures);
  }

  /** Gives the desk the present scene, if it has not got it. */
  void showScene() {
    Scene scene = track.scene();
    if (shown == null || !scene.equals(shown)) {
      shown = scene;
      frontend.show(scene);
    }
  }

  @Override
  public void frame(long nanos, Frame frame) {
    track.frame(nanos, frame);
  }

  @Override
  public void key(long nanos, Key key, boolean down) {
    track.key(nanos, key, down);
  }

  @Override
  public void light(long nanos, boolean on) {
    track.light(nanos, on);
  }

  @Override
  public void tune(long nanos, Tune tune) {
    frontend.play(tune);
  }

  @Override
  public void vibrate(long nanos, Duration length) {
    if (settings.isOn(Setting.VIBRATION)) {
      frontend.vibrate(length);
    }
  }

  @Override
  public LocalDateTime clock() {
    return LocalDateTime.now(ZoneId.systemDefault());
  }

  /** Short enough to read out and type. */
  @Override
  public long newSeed() {
    return ThreadLocalRandom.current().nextInt(1_000_000_000);
  }

  @Override
  public List<String> choices(Setting setting) {
    return looks.choices(setting);
  }

  @Override
  public void settingsChanged() {
    Preferences preferences = looks.preferences();
    frontend.configure(preferences);
    captures.keepSeconds(preferences.clipSeconds());
  }

  @Override
  public void hint(String text) {
    messages.hint(text);
  }

  @Override
  public void gameOver(Replay game) {
    hint("Shift+G saves that whole game as a GIF.");
    captures.keepReplay(game);
  }

  @Override
  public void crashed(AppCrashException crash, Replay replay) {
    messages.problem("the app crashed.\n" + crash.report());
    captures.saveCrash(replay);
  }

  @Override
  public void copy(String text) {
    frontend.copy(text);
  }

  @Override
  public void saveTune(Ringtone tune, boolean asSound) {
    captures.saveTune(tune, asSound);
  }
}
