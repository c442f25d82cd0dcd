package brickphone.host;

import brickphone.api.Key;
import brickphone.capture.ReplayFile;
import brickphone.core.Game;
import brickphone.ringtone.Ringtones;
import brickphone.shell.Arcade;
import brickphone.shell.Setting;
import brickphone.shell.Settings;
import brickphone.shell.Shell;
import brickphone.store.Store;
import brickphone.text.BadInput;
import brickphone.text.Lines;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;

/** The live phone: the shell with its store, and what each control does. For one thread only. */
final class Handset implements Controls {
  final Inbox inbox = new Inbox(this);

  private final Launch launch;
  private final Desk desk;
  private final Messages messages;
  private final Store store;
  private final Settings settings;
  private final World world;
  private final Shell shell;
  private final Map<Object, Key> held = new HashMap<>();
  private boolean on = true;
  private boolean painted;

  Handset(Launch launch, Function<Controls, Desk> newDesk) {
    this.launch = launch;
    desk = newDesk.apply(inbox);
    messages = new Messages(desk, inbox);
    store = new Store(launch.home, messages::problem);
    settings = new Settings(store, launch.overrides);
    world = new World(launch, settings, desk, messages, inbox);
    shell = new Shell(store, settings, world, launch.programs);
  }

  void switchOn() {
    if (launch.record != null) {
      world.studio.startRecording(launch.record);
    }
    world.settingsChanged();
    shell.act(this::openFirstPage);
    world.showScene();
  }

  private void openFirstPage() {
    if (launch.play != null) {
      shell.arcade().start(launch.play, launch.seed);
    } else if (launch.watch != null) {
      shell.arcade().watch(launch.watch);
    } else {
      shell.arcade().openMenu(launch.programs.get(0));
    }
  }

  void switchOff() {
    try {
      releaseAll();
      shell.switchOff();
      shell.arcade().lastPlayed().ifPresent(world.studio::keepReplay);
      world.studio.close(nanos());
    } finally {
      store.flush();
      desk.close();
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
      shell.act(task);
    } catch (BadInput fault) {
      messages.problem(fault.getMessage());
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
      world.studio.showRecording();
      store.check(launch.programs);
      new UserApps(shell, inbox, messages).load(launch);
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
    Studio studio = world.studio;
    Arcade arcade = shell.arcade();
    switch (command) {
      case RECORD -> studio.toggleRecording(arcade.subject(), nanos(), world.track.scene());
      case CLIP -> studio.saveClip(arcade.subject(), nanos());
      case PICTURE -> studio.savePicture(arcade.subject(), world.track.scene());
      case GAME_GIF ->
          studio.saveGame(
              arcade
                  .lastGame()
                  .or(arcade::pausedGame)
                  .orElseThrow(() -> new BadInput("There is no game to save yet.")));
      case STEP -> arcade.step();
      case MUTE -> {
        settings.set(Setting.SOUND.key(), settings.isOn(Setting.SOUND) ? "off" : "on");
        world.settingsChanged();
        world.hint("Sound is " + settings.get(Setting.SOUND) + ".");
      }
    }
  }

  @Override
  public void rewind(boolean down) {
    shell.arcade().rewind(down);
  }

  @Override
  public void focusLost() {
    rewind(false);
    releaseAll();
    shell.arcade().pause();
  }

  @Override
  public void open(Path file) {
    boolean namedAsReplay = ReplayFile.isNamedAsOne(file.toString());
    String text = namedAsReplay ? "" : Lines.read(file, Ringtones.LIMIT_MEGABYTES);
    if (namedAsReplay
        || Pattern.compile("\\AGIF8|(?im)^\\h*app\\h[^:\\n]*$").matcher(text).find()) {
      shell.arcade().watch(ReplayFile.read(file, shell.arcade().programs()));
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
    } catch (BadInput fault) {
      throw new BadInput("can't take " + source + " as a ringtone: " + fault.getMessage());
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
