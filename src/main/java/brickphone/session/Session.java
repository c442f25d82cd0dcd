package brickphone.session;

import brickphone.api.Key;
import brickphone.clip.SceneSequence;
import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.controls.KeyMap;
import brickphone.core.AppCrashException;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.link.Links;
import brickphone.replay.Replay;
import brickphone.share.OpenedFile;
import brickphone.shell.game.GameController;
import brickphone.shell.menu.IdlePage;
import brickphone.shell.menu.MainMenu;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.storage.Storage;
import brickphone.shell.ui.Environment;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Status;
import brickphone.text.BadInputException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One running phone. It is passive: a front end calls {@link #handle} for each input, and {@link
 * #advanceTo} by the {@link #deadline}. Every scene leaves through {@link #publish}. Times are
 * whole milliseconds since it was made, and one thread at a time may use it.
 */
public final class Session {
  final Shell shell;
  final GameController games;

  private final Captures captures;
  private final Frontend frontend;
  private final SceneTrack scenes = new SceneTrack(this::publish);
  private final Keypad keypad;
  private final Clips clips;
  private final Hints hints;
  private final Set<String> toldKeyErrors = new HashSet<>();
  private Settings configured;
  private @Nullable CommandLabels labels;
  private @Nullable Scene published;

  private Frame faint = Frame.BLANK;
  private boolean typing;
  private boolean on = true;

  /**
   * Configures the front end. The first scene follows the first input.
   *
   * @param settings the stored ones, with any that hold only for this run
   */
  public Session(
      Storage storage,
      Settings settings,
      List<Program> programs,
      Environment environment,
      Captures captures,
      Frontend frontend) {
    this.captures = captures;
    this.frontend = frontend;
    configured = settings;
    frontend.configure(settings);
    shell = new Shell(storage, settings, environment, frontend, captures, new Host());
    games = new GameController(shell, programs, MainMenu::new);
    clips = new Clips(shell, games.history, captures);
    keypad = new Keypad(shell, this::keyMap, this::run);
    hints = new Hints(shell, keypad, frontend);
    shell.setIdlePage(new IdlePage(games));
  }

  public void handle(Input input) {
    runAndRedraw(() -> dispatch(input));
  }

  public void advanceTo(long millis) {
    while (shell.deadline() <= millis) {
      runAndRedraw(() -> shell.advanceTo(shell.deadline()));
    }
    shell.advanceTo(millis);
    scenes.advanceTo(nanos());
  }

  /** Returns when the phone next does something by itself, or {@link Game#NEVER}. */
  public long deadline() {
    return Math.min(shell.deadline(), Game.millisUp(scenes.deadline()));
  }

  /** Returns whether the screen takes keys as a game does. */
  public boolean isSteering() {
    return shell.steering();
  }

  /** Returns false once the user has asked to quit. */
  public boolean isOn() {
    return on;
  }

  /** Saves the game, and ends the recording. */
  public void close() {
    runAndRedraw(keypad::releaseAll);
    runAndRedraw(games::pause);
    runAndRedraw(shell::switchOff);
    games.history.lastPlayed().ifPresent(captures::gameEnded);
    clips.stopRecording(nanos());
  }

  /** An app's crash or a user's error stops only the action. */
  void runAndRedraw(Runnable action) {
    try {
      action.run();
    } catch (AppCrashException crash) {
      games.crashed(crash);
    } catch (BadInputException error) {
      frontend.report(Status.problem(error.getMessage()));
    }
    Frame frame = shell.frame();
    faint = shell.faint();
    scenes.frame(nanos(), frame);
    scenes.light(nanos(), shell.isLit());
    hints.update();
    if (typing != shell.accepts('a')) {
      typing = !typing;
      frontend.typing(typing);
    }
  }

  private void publish(long nanos, Scene scene) {
    // A rival's shadow is for the player alone, so captures get the scene without it.
    Scene shown = scene.withFaint(faint);
    // The first call of a record's equals takes 30 ms, which the first frame must not wait for.
    if (published == null || !shown.equals(published)) {
      published = shown;
      frontend.show(shown);
      clips.scene(nanos, scene);
    }
  }

  /**
   * Returns the key map, and labels the front end again if that is due. The first frame needs
   * neither, so they wait until a key or a hint asks.
   */
  private KeyMap keyMap() {
    if (labels == null) {
      KeyMap keys = new KeyMap(configured, frontend.isMac());
      labels =
          new CommandLabels(
              keys, new Command.State(configured, clips.isRecording()), frontend.lacking());
      frontend.label(labels);
      keys.errors().stream()
          .filter(toldKeyErrors::add)
          .map(Status::problem)
          .forEach(frontend::report);
    }
    return labels.keys();
  }

  private void dispatch(Input input) {
    if (input instanceof Input.OfKeypad key) {
      keypad.handle(key);
    } else if (input instanceof Input.Request request) {
      request.applyTo(games);
    } else if (input instanceof Input.Click click) {
      shell.click(click.x(), click.y());
    } else if (input instanceof Input.UseDevice use) {
      hints.use(use.device());
    } else if (input instanceof Input.DialogClosed) {
      games.holdReplay(false);
    } else if (input instanceof Input.Run run) {
      handle(new Input.Press(run, run.action()));
      handle(new Input.Release(run));
    } else if (input instanceof Input.FocusLost) {
      keypad.releaseAll();
      games.pause();
    } else if (input instanceof Input.ChangeSetting change) {
      shell.set(change.key(), change.value());
    } else if (input instanceof Input.OverrideSettings settings) {
      shell.override(settings.values());
    } else if (input instanceof Input.Paste paste
        && (Links.isIn(paste.text()) || !shell.paste(paste.text()))) {
      open(new OpenedFile("the text", paste.text()));
    } else if (input instanceof Input.Open open) {
      open(open.file());
    }
  }

  private void run(Command command, boolean down) {
    if (command == Command.REWIND) {
      games.rewind(down);
    } else if (down) {
      run(command);
    }
  }

  private void run(Command command) {
    switch (command) {
      case RECORD -> {
        clips.toggleRecording(nanos(), scenes.scene());
        labels = null;
      }
      case CLIP -> clips.saveLastSeconds(nanos());
      case GAME_GIF -> clips.saveWholeGame();
      case PICTURE -> clips.savePicture(scenes.scene());
      case SHARE -> share();
      case LINK -> new LinkSender(shell, frontend).send("", clips.game().game().replay());

      case STEP -> games.step();
      case MUTE -> {
        String sound = Setting.SOUND.format(!shell.settings().get(Setting.SOUND));
        shell.set(Setting.SOUND.key, sound);
        frontend.report(Status.news("Sound is " + sound + "."));
      }
      case LOOKS -> MainMenu.openLooks(shell);
      case OPEN, BACK_UP -> {
        games.pause();
        frontend.run(command);
      }
      case QUIT -> on = false;
      default -> frontend.run(command);
    }
  }

  private void share() {
    frontend.share(clips.toShare(nanos()));
    games.pause();
    games.holdReplay(true);
  }

  private void open(OpenedFile file) {
    file.game(games.menus.programs()).ifPresentOrElse(games::watch, () -> receiveTunes(file));
  }

  private void receiveTunes(OpenedFile file) {
    try {
      MainMenu.receiveTunes(games, file.text());
    } catch (BadInputException error) {
      throw error.at("can't take " + file.name() + " as a ringtone");
    }
  }

  private long nanos() {
    return shell.now() * Game.MILLI;
  }

  private final class Host implements Shell.Host {
    @Override
    public void configure(Settings settings) {
      configured = settings;
      labels = null;
      frontend.configure(settings);
    }

    @Override
    public void showKey(Key key, boolean down) {
      scenes.key(nanos(), key, down);
    }

    @Override
    public void saveAnimation(String subject, SceneSequence animation) {
      clips.saveAnimation(subject, animation);
    }

    @Override
    public void sendLink(String words, Replay game) {
      new LinkSender(shell, frontend).send(words, game);
    }
  }
}
