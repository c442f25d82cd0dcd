package brickphone.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.clip.SceneSequence;
import brickphone.controls.KeyMap;
import brickphone.core.AppCrashException;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.ShellOutput;
import brickphone.sound.Wav;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Passes what the shell does on to the front end and the captures. */
final class OutputRouter implements ShellOutput {
  private final Captures captures;
  private final Frontend frontend;
  private final BiConsumer<Key, Boolean> keys;
  private final BiConsumer<String, SceneSequence> animations;
  private boolean vibrates;
  private @Nullable KeyMap keyMap;

  OutputRouter(
      Settings settings,
      Captures captures,
      Frontend frontend,
      BiConsumer<Key, Boolean> keys,
      BiConsumer<String, SceneSequence> animations) {
    this.captures = captures;
    this.frontend = frontend;
    this.keys = keys;
    this.animations = animations;
    settingsChanged(settings);
  }

  @Override
  public void settingsChanged(Settings settings) {
    vibrates = settings.get(Setting.VIBRATION);
    List<String> toldErrors = keyMap == null ? List.of() : keyMap.errors();
    keyMap = new KeyMap(settings, frontend.isMac());
    frontend.configure(settings, keyMap);
    if (!keyMap.errors().equals(toldErrors)) {
      keyMap.errors().forEach(error -> frontend.report(Status.problem(error)));
    }
  }

  /** Returns the key map of the present settings. */
  KeyMap keyMap() {
    return requireNonNull(keyMap);
  }

  @Override
  public void play(Tune tune) {
    frontend.play(tune);
  }

  @Override
  public void vibrate(Duration length) {
    if (vibrates) {
      frontend.vibrate(length);
    }
  }

  @Override
  public void showKey(Key key, boolean down) {
    keys.accept(key, down);
  }

  @Override
  public void report(String text) {
    frontend.report(Status.news(text));
  }

  @Override
  public void copy(String text) {
    frontend.copyText(text);
  }

  @Override
  public void announce(String result) {
    frontend.announce(result);
  }

  @Override
  public void gameEnded(Replay game) {
    captures.gameEnded(game);
  }

  @Override
  public void crashed(AppCrashException crash, Replay replay) {
    frontend.report(Status.problem("the app crashed.\n" + crash.report()));
    captures.saveCrash(replay);
  }

  @Override
  public void saveAnimation(String subject, SceneSequence scenes) {
    animations.accept(subject, scenes);
  }

  @Override
  public void saveTune(Ringtone tune, boolean asSound) {
    String rtttl = tune.toRtttl() + "\n";
    captures.saveFile(
        "tune-" + tune.name().toLowerCase(Locale.ROOT),
        asSound ? "wav" : "txt",
        asSound ? Wav.of(Tune.of(rtttl)) : rtttl.getBytes(UTF_8));
  }
}
