package brickphone.session;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.apps.BuiltInApps;
import brickphone.clip.CarriedGame;
import brickphone.clip.SceneSequence;
import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.controls.KeyNames;
import brickphone.controls.Keystroke;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.core.Scene;
import brickphone.link.Links;
import brickphone.replay.Replay;
import brickphone.shell.game.GameController;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.storage.Storage;
import brickphone.shell.ui.Environment;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Status;
import brickphone.testing.FakeStorage;
import brickphone.testing.Pictures;
import brickphone.text.Times;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A real session with fakes all round it: it is given keys and time, and notes what comes out. */
public final class FakePhone implements Environment, Frontend, Captures {
  public final Storage storage;
  public final Session session;
  public final Shell shell;
  public final GameController games;
  public final List<Tune> tunes = new ArrayList<>();
  public final List<Duration> vibrations = new ArrayList<>();
  public final List<Replay> crashes = new ArrayList<>();
  public final List<Replay> endedGames = new ArrayList<>();
  public final List<String> exports = new ArrayList<>();
  public final List<String> problems = new ArrayList<>();
  public final List<String> news = new ArrayList<>();
  public final List<SceneSequence> animations = new ArrayList<>();
  public Settings animationLooks = new Settings(Map.of());
  public final List<Scene> shown = new ArrayList<>();
  public final List<ClipSource> clips = new ArrayList<>();
  public List<ClipSource> shared = List.of();
  public Settings settings;
  public CommandLabels labels;
  public Frame frame = Frame.BLANK;
  public Frame faint = Frame.BLANK;
  public LocalDateTime switchedOnAt = LocalDateTime.of(2026, 12, 25, 18, 30, 5);
  public boolean lit;
  public String hint = "";
  public String announced = "";

  /** How long each piece of work seems to take, as on a slow computer. */
  public long workMillis;

  private long stopwatch;

  /** Switches on a new phone with the built-in apps, at its idle screen. */
  public FakePhone() {
    this(new FakeStorage(), BuiltInApps.builtIn());
  }

  public FakePhone(Storage storage, List<Program> programs) {
    this.storage = storage;
    session = new Session(storage, new Settings(storage.settings()), programs, this, this, this);
    shell = session.shell;
    games = session.games;
    session.runAndRedraw(shell::home);
    send(new Input.UseDevice(Hints.Device.KEYBOARD));
  }

  public FakePhone send(Input input) {
    session.handle(input);
    return this;
  }

  public FakePhone openMenu(Program app) {
    return games(games -> games.menus.open(app));
  }

  public FakePhone watch(Replay game) {
    return send(new Input.Watch(CarriedGame.whole(game)));
  }

  public FakePhone press(Key key) {
    return send(new Input.Press(key, Action.of(key)));
  }

  public FakePhone release(Key key) {
    return send(new Input.Release(key));
  }

  public FakePhone tap(Action action) {
    return send(new Input.Press(action, action)).send(new Input.Release(action));
  }

  /** Types on the computer's keyboard, whose keys have their default actions. */
  public FakePhone type(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      String name = c == ' ' ? "space" : KeyNames.ofCharacter(Character.toLowerCase(c));
      send(new Input.KeyDown(new Keystroke(c, name, name, c, false, false, false)));
      send(new Input.Type(c)).send(new Input.Release(c));
    }
    return this;
  }

  public FakePhone click(int x, int y) {
    return send(new Input.Click(x, y));
  }

  public FakePhone set(String key, String value) {
    return send(new Input.ChangeSetting(key, value));
  }

  /** Taps keys and waits, as in "navi down 2 1.5s c". Up and down scroll; times have a unit. */
  public FakePhone keys(String script) {
    for (String word : script.strip().split(" +", -1)) {
      if (word.matches("[\\d.]+m?s")) {
        pass(Times.parseMillis(word));
      } else {
        press(key(word)).release(key(word));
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
    session.advanceTo(shell.now() + millis);
    return this;
  }

  public FakePhone games(Consumer<GameController> action) {
    session.runAndRedraw(() -> action.accept(games));
    return this;
  }

  /** Returns the game being played, or the last one that was. */
  public Replay lastGame() {
    return games.history.lastPlayed().orElseThrow();
  }

  /** Copies a link, and returns the game that it holds. */
  public Replay linked() {
    return Links.read(tap(Command.LINK).exports.get(exports.size() - 1), games.menus.programs());
  }

  /** Asserts that the screen is the text picture with this name. */
  public FakePhone shows(String picture) {
    Pictures.assertScreen(picture, frame);
    return this;
  }

  @Override
  public LocalDateTime clock() {
    return switchedOnAt.plusNanos(shell.now() * Game.MILLI);
  }

  @Override
  public long nanoTime() {
    return stopwatch += workMillis * Game.MILLI;
  }

  @Override
  public long newSeed() {
    return 1;
  }

  @Override
  public List<String> choices(Setting<?> setting) {
    return List.of("" + setting.defaultValue, "other");
  }

  @Override
  public void configure(Settings next) {
    settings = next;
  }

  @Override
  public void show(Scene scene) {
    // Long random games show millions, and only short tests look back.
    if (shown.size() < 1000) {
      shown.add(scene);
    }
    frame = scene.frame();
    faint = scene.faint();
    lit = scene.lit();
  }

  @Override
  public void play(Tune tune) {
    tunes.add(tune);
  }

  @Override
  public void vibrate(Duration length) {
    vibrations.add(length);
  }

  @Override
  public void report(Status status) {
    if (status.isProblem()) {
      problems.add(status.text());
    } else {
      news.add(status.text());
    }
  }

  @Override
  public void hint(String next) {
    hint = next;
  }

  @Override
  public boolean isMac() {
    return false;
  }

  @Override
  public void announce(String result) {
    announced = result;
  }

  @Override
  public void typing(boolean on) {}

  @Override
  public void run(Command command) {
    exports.add("window " + command);
  }

  @Override
  public Set<Command> lacking() {
    return Set.of();
  }

  @Override
  public void label(CommandLabels next) {
    labels = next;
  }

  @Override
  public void copyText(String text) {
    exports.add(text);
  }

  @Override
  public void save(ClipSource source, Settings looks) {
    if (source.clip() instanceof ClipSource.OfStill) {
      exports.add("picture of " + source.subject());
    } else if (source.clip() instanceof ClipSource.OfScenes shown
        && source.subject().equals("message")) {
      animations.add(shown.scenes());
      animationLooks = looks;
    } else {
      exports.add("clip of " + source.subject());
      clips.add(source);
    }
  }

  @Override
  public void share(List<ClipSource> sources) {
    shared = sources;
  }

  @Override
  public void saveCrash(Replay replay) {
    crashes.add(replay);
  }

  @Override
  public void saveFile(String subject, String extension, byte[] bytes) {
    exports.add(subject + "." + extension);
  }

  @Override
  public void gameEnded(Replay game) {
    endedGames.add(game);
  }
}
