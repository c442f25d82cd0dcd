package brickphone.testing;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.apps.BuiltInApps;
import brickphone.core.AppCrashException;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.shell.game.GameController;
import brickphone.shell.game.ReloadHandler;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.storage.Storage;
import brickphone.shell.ui.Environment;
import brickphone.shell.ui.Shell;
import brickphone.text.Times;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The shell on a bench: it is given keys and time, and notes what comes out. */
public final class FakePhone implements Environment {
  public final Storage storage;
  public final Shell shell;
  public final List<Tune> tunes = new ArrayList<>();
  public final List<Replay> crashes = new ArrayList<>();
  public final List<String> exports = new ArrayList<>();
  public Frame frame = Frame.BLANK;
  public boolean lit;
  public String hint = "";

  /** Switches on a new phone with the built-in apps, at its idle screen. */
  public FakePhone() {
    this(new FakeStorage(), BuiltInApps.builtIn());
  }

  public FakePhone(Storage storage, List<Program> programs) {
    this.storage = storage;
    shell = new Shell(storage, new Settings(storage, Map.of()), this, programs);
    shell.runAndRedraw(shell::home);
  }

  /** Taps keys and waits, as in "navi down 2 1.5s c". Up and down scroll; times have a unit. */
  public FakePhone keys(String script) {
    for (String word : script.strip().split(" +", -1)) {
      if (word.matches("[\\d.]+m?s")) {
        pass(Times.parseMillis(word));
      } else {
        shell.press(key(word));
        shell.release(key(word));
      }
    }
    return this;
  }

  private static Key key(String word) {
    return switch (word) {
      case "*" -> Key.STAR;
      case "#" -> Key.HASH;
      case "up" -> Key.SCROLL_UP;
      case "down" -> Key.SCROLL_DOWN;
      default ->
          Stream.of(Key.values()).filter(key -> key.word().equals(word)).findAny().orElseThrow();
    };
  }

  public FakePhone pass(long millis) {
    shell.advanceTo(shell.now() + millis);
    return this;
  }

  public FakePhone games(Consumer<GameController> action) {
    shell.runAndRedraw(() -> action.accept(shell.games()));
    return this;
  }

  public FakePhone reloadHandler(Consumer<ReloadHandler> action) {
    shell.runAndRedraw(() -> action.accept(shell.reloadHandler()));
    return this;
  }

  /** Asserts that the screen is the text picture with this name. */
  public FakePhone shows(String picture) {
    Pictures.assertScreen(picture, frame);
    return this;
  }

  @Override
  public void frame(long nanos, Frame next) {
    frame = next;
  }

  @Override
  public void tune(long nanos, Tune tune) {
    tunes.add(tune);
  }

  @Override
  public LocalDateTime clock() {
    return LocalDateTime.of(2026, 12, 25, 18, 30, 5).plusNanos(shell.now() * Game.MILLI);
  }

  @Override
  public long newSeed() {
    return 1;
  }

  @Override
  public List<String> choices(Setting setting) {
    return List.of(setting.defaultValue, "other");
  }

  @Override
  public void light(long nanos, boolean on) {
    lit = on;
  }

  @Override
  public void settingsChanged() {}

  @Override
  public void hint(String text) {
    hint = text;
  }

  @Override
  public void gameOver(Replay game) {}

  @Override
  public void crashed(AppCrashException crash, Replay replay) {
    crashes.add(replay);
  }

  @Override
  public void copy(String text) {
    exports.add(text);
  }

  @Override
  public void saveTune(Ringtone tune, boolean asSound) {
    exports.add(tune.name() + (asSound ? " as sound" : " as text"));
  }
}
