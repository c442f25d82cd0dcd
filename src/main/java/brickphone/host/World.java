package brickphone.host;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.core.AppCrash;
import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.shell.Setting;
import brickphone.shell.Settings;
import brickphone.shell.Surroundings;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The phone's real surroundings: the desk, the clock, chance, and the cameras. */
final class World implements Surroundings {
  final Studio studio;
  final SceneTrack track;

  private final Settings settings;
  private final Looks looks;
  private final Desk desk;
  private final Messages messages;
  private @Nullable Scene shown;

  World(Launch launch, Settings settings, Desk desk, Messages messages, Executor loop) {
    this.settings = settings;
    this.desk = desk;
    this.messages = messages;
    looks = new Looks(launch, settings);
    studio = new Studio(launch, looks, desk, messages, loop);
    track = new SceneTrack(studio);
  }

  /** Gives the desk the present scene, if it has not got it. */
  void showScene() {
    Scene scene = track.scene();
    if (shown == null || !scene.equals(shown)) {
      shown = scene;
      desk.show(scene);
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
    desk.play(tune);
  }

  @Override
  public void vibrate(long nanos, Duration length) {
    if (settings.isOn(Setting.VIBRATION)) {
      desk.vibrate(length);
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
    desk.configure(preferences);
    studio.keepSeconds(preferences.clipSeconds());
  }

  @Override
  public void hint(String text) {
    messages.hint(text);
  }

  @Override
  public void gameOver(Replay game) {
    hint("Shift+G saves that whole game as a GIF.");
    studio.keepReplay(game);
  }

  @Override
  public void crashed(AppCrash crash, Replay replay) {
    messages.problem("the app crashed.\n" + crash.report());
    studio.saveCrash(replay);
  }

  @Override
  public void copy(String text) {
    desk.copy(text);
  }

  @Override
  public void saveTune(Ringtone tune, boolean asSound) {
    studio.saveTune(tune, asSound);
  }
}
