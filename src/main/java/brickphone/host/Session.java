package brickphone.host;

import brickphone.api.Key;
import brickphone.capture.ReplayFile;
import brickphone.core.Game;
import brickphone.io.InputFiles;
import brickphone.ringtone.Ringtones;
import brickphone.shell.game.GameController;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Shell;
import brickphone.store.FileStorage;
import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;

/** The live phone: the shell with its store, and what each control does. For one thread only. */
final class Session implements Controls {
  final InputQueue inputs = new InputQueue(this);

  private final LaunchOptions launch;
  private final Frontend frontend;
  private final StatusReporter messages;
  private final FileStorage store;
  private final Settings settings;
  private final SessionEnvironment world;
  private final Shell shell;
  private final Map<Object, Key> held = new HashMap<>();
  private boolean on = true;
  private boolean painted;

  Session(LaunchOptions launch, Function<Controls, Frontend> newFrontend) {
    this.launch = launch;
    frontend = newFrontend.apply(inputs);
    messages = new StatusReporter(frontend, inputs);
    store = new FileStorage(launch.home, messages::problem);
    settings = new Settings(store, launch.overrides);
    world = new SessionEnvironment(launch, settings, frontend, messages, inputs);
    shell = new Shell(store, settings, world, launch.programs);
  }

  void switchOn() {
    if (launch.record != null) {
      world.captures.startRecording(launch.record);
    }
    world.settingsChanged();
    shell.runAndRedraw(this::openFirstPage);
    world.showScene();
  }

  private void openFirstPage() {
    if (launch.play != null) {
      shell.games().start(launch.play, launch.seed);
    } else if (launch.watch != null) {
      shell.games().watch(launch.watch);
    } else {
      shell.games().openMenu(launch.programs.get(0));
    }
  }

  void switchOff() {
    try {
      releaseAll();
      shell.switchOff();
      shell.games().lastPlayed().ifPresent(world.captures::keepReplay);
      world.captures.close(nanos());
    } finally {
      store.flush();
      frontend.close();
    }
  }

  boolean isOn() {
    return on;
  }

  boolean isPainted() {
    return painted;
  }

  long deadline() {
    return Math.min(shell.deadline(), Game.millisUp(world.track.deadline()));
  }

  void advanceTo(long millis) {
    shell.advanceTo(millis);
    world.track.advanceTo(nanos());
    world.showScene();
  }

  void handle(Runnable task) {
    try {
      shell.runAndRedraw(task);
    } catch (BadInputException error) {
      messages.problem(error.getMessage());
    }
    world.showScene();
  }

  private long nanos() {
    return shell.now() * Game.MILLI;
  }

  @Override
  public void painted() {
    if (!painted) {
      painted = true;
      world.captures.showRecording();
      store.check(launch.programs);
      new UserAppLoader(shell, inputs, messages).load(launch);
    }
  }

  @Override
  public void press(Object source, Key inGame, Key inMenus) {
    Key key = shell.steering() ? inGame : inMenus;
    if (held.putIfAbsent(source, key) == null) {
      world.key(nanos(), key, true);
      // The key goes down at once, however long what it starts may take.
      world.showScene();
      shell.press(key);
    }
  }

  @Override
  public void release(Object source) {
    Key key = held.remove(source);
    if (key != null && !held.containsValue(key)) {
      world.key(nanos(), key, false);
      shell.release(key);
    }
  }

  private void releaseAll() {
    List.copyOf(held.keySet()).forEach(this::release);
  }

  @Override
  public void run(Command command) {
    CaptureService captures = world.captures;
    GameController games = shell.games();
    switch (command) {
      case RECORD -> captures.toggleRecording(games.subject(), nanos(), world.track.scene());
      case CLIP -> captures.saveClip(games.subject(), nanos());
      case PICTURE -> captures.savePicture(games.subject(), world.track.scene());
      case GAME_GIF ->
          captures.saveGame(
              games
                  .lastGame()
                  .or(games::pausedGame)
                  .orElseThrow(() -> new BadInputException("There is no game to save yet.")));
      case STEP -> games.step();
      case MUTE -> {
        settings.set(Setting.SOUND.key(), settings.isOn(Setting.SOUND) ? "off" : "on");
        world.settingsChanged();
        world.hint("Sound is " + settings.get(Setting.SOUND) + ".");
      }
    }
  }

  @Override
  public void rewind(boolean down) {
    shell.games().rewind(down);
  }

  @Override
  public void focusLost() {
    rewind(false);
    releaseAll();
    shell.games().pause();
  }

  @Override
  public void open(Path file) {
    boolean namedAsReplay = ReplayFile.isNamedAsOne(file.toString());
    String text = namedAsReplay ? "" : InputFiles.readText(file, Ringtones.LIMIT_MEGABYTES);
    if (namedAsReplay
        || Pattern.compile("\\AGIF8|(?im)^\\h*app\\h[^:\\n]*$").matcher(text).find()) {
      shell.games().watch(ReplayFile.read(file, shell.games().programs()));
    } else {
      importTunes(text, String.valueOf(file.getFileName()));
    }
  }

  @Override
  public void paste(String text) {
    importTunes(text, "the text");
  }

  private void importTunes(String text, String source) {
    try {
      shell.importTunes(text);
    } catch (BadInputException error) {
      throw new BadInputException("can't take " + source + " as a ringtone: " + error.getMessage());
    }
  }

  @Override
  public void remember(String setting, String value) {
    settings.set(setting, value);
  }

  @Override
  public void quit() {
    on = false;
  }
}
