package brickphone.web;

import brickphone.capture.style.Caption;
import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.Keystroke;
import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.input.Gamepads;
import brickphone.input.Pointers;
import brickphone.link.Links;
import brickphone.session.Hints;
import brickphone.session.Input;
import brickphone.session.Pacer;
import brickphone.session.Session;
import brickphone.share.OpenedFile;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Status;
import brickphone.text.BadInputException;
import brickphone.web.layout.Box;
import brickphone.web.layout.Viewport;
import brickphone.web.storage.Backup;
import brickphone.web.storage.BrowserStorage;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Drives a {@link Session} by the browser's events and clock. The script calls its exported
 * methods, which src/main/web/phone.d.ts declares.
 */
public final class WebPhone {
  /** Our names for the buttons of a browser's standard gamepad, in their order. */
  private static final String STANDARD_GAMEPAD =
      "a b x y left-shoulder right-shoulder left-trigger right-trigger back start left-stick"
          + " right-stick up down left right";

  /**
   * A file is read on the page's only thread, so its text has a tighter limit than the window's.
   */
  private static final int TEXT_MEGABYTES = 1;

  private final Browser browser;
  private final WebFrontend frontend;
  private final Session session;
  private final Backups backups;
  private final Pacer pacer = new Pacer(System.nanoTime());
  private final Gamepads gamepads = new Gamepads(STANDARD_GAMEPAD, this::send);
  private final Pointers pointers;

  /**
   * Keeps what it stores apart from that of any page of another name.
   *
   * @param defaults settings that hold until the player has chosen others
   */
  WebPhone(
      Browser browser,
      String name,
      List<Program> programs,
      Map<String, String> defaults,
      Input first) {
    this.browser = browser;
    frontend = new WebFrontend(browser, viewport(browser), this::run);
    WebEnvironment environment = new WebEnvironment(browser);
    BrowserStorage storage =
        new BrowserStorage(
            new LocalStorage(browser),
            name,
            () -> environment.clock().toLocalDate(),
            this::complain);
    Settings settings = new Settings(defaults).with(storage.settings());
    session =
        new Session(storage, settings, programs, environment, new WebCaptures(browser), frontend);

    Runnable restart =
        () -> {
          send(new Input.OverrideSettings(storage.settings()));
          send(first);
        };
    backups = new Backups(browser, name, storage, programs, restart);

    pointers = new Pointers(this::send, () -> frontend.view().layout);

    send(first);
    send(device());
    frontend.paint();
  }

  private static Viewport viewport(Browser browser) {
    double[] stage = browser.stage();
    return new Viewport(
        new Box(stage[0], stage[1], stage[2], stage[3]), browser.pixelRatio(), browser.isTouch());
  }

  @JSExport
  public void resize() {
    frontend.resize(viewport(browser));
    send(device());
  }

  private Input device() {
    return new Input.UseDevice(browser.isTouch() ? Hints.Device.TOUCH : Hints.Device.KEYBOARD);
  }

  @JSExport
  public void wake() {
    catchUp();
    settle();
  }

  @JSExport
  public void paint() {
    frontend.paint();
  }

  @JSExport
  public Int8Array samples() {
    return frontend.samples();
  }

  /** Releases every key, and pauses and saves the game. */
  @JSExport
  public void pause() {
    send(new Input.FocusLost());
  }

  @JSExport
  public void dialogClosed() {
    send(new Input.DialogClosed());
  }

  /** Takes a pointer's event by its type. */
  @JSExport
  public void pointer(String type, int id, double x, double y) {
    switch (type) {
      case "pointerdown" -> pointers.down(id, x, y);
      case "pointermove" -> pointers.move(id, x, y);
      case "pointerup" -> pointers.up(id);
      default -> pointers.cancel(id);
    }
  }

  @JSExport
  public void wheel(double notches) {
    pointers.wheel(notches);
  }

  /** Returns whether the key is the phone's, so that the browser must not act on it. */
  @JSExport
  public boolean keyDown(
      String code, String key, boolean ctrl, boolean shift, boolean alt, boolean repeat) {
    Keystroke stroke = BrowserKeys.strokeOf(code, key, ctrl, shift, alt);
    Action action = frontend.labels().keys().action(stroke);
    if (action instanceof Command command && frontend.labels().lacking().contains(command)) {
      return false;
    }
    if (!repeat) {
      send(new Input.KeyDown(stroke));
    }
    if (stroke.character() != 0) {
      send(new Input.Type(stroke.character()));
    }
    return !action.equals(Action.NOTHING) || (stroke.character() != 0 && !alt);
  }

  /** Presses a key or starts a command, by its name in the settings file. */
  @JSExport
  public void press(String name) {
    send(new Input.Press(name, Action.byName().getOrDefault(name, Action.NOTHING)));
  }

  /** Lets go of a key by its code, or of what {@link #press} holds by its name. */
  @JSExport
  public void release(String source) {
    send(new Input.Release(source));
  }

  /** Takes a bit for each button that is down, and the left stick's axes. */
  @JSExport
  public void gamepad(int index, int buttons, double x, double y, boolean listening) {
    gamepads.update(index, button -> (buttons >> button & 1) != 0, x, y, listening);
  }

  @JSExport
  public void unplug(int index) {
    gamepads.unplug(index);
  }

  @JSExport
  public void paste(String text) {
    send(new Input.Paste(text));
  }

  @JSExport
  public boolean isLink(String text) {
    return Links.isIn(text);
  }

  @JSExport
  public void openFile(String name, Int8Array bytes) {
    byte[] file = bytes.copyToJavaArray();
    try {
      if (Backup.isOne(file)) {
        backups.open(name, file);
      } else {
        send(new Input.Open(OpenedFile.read(name, new ByteArrayInputStream(file), TEXT_MEGABYTES)));
      }
    } catch (BadInputException error) {
      complain(error.getMessage());
    }
  }

  /** Returns why a caption is refused, or "" if it is not. */
  @JSExport
  public String captionProblem(String text) {
    try {
      new Caption(text);
      return "";
    } catch (BadInputException refusal) {
      return Status.problem(refusal.getMessage()).headline().text();
    }
  }

  @JSExport
  public void rememberShare(int clip, String framing) {
    frontend
        .choices()
        .toRemember(clip, framing)
        .forEach((key, value) -> send(new Input.ChangeSetting(key, value)));
  }

  /** Returns the {@link Browser#order} for one of the share dialog's clips. */
  @JSExport
  public JSObject share(int clip, String caption) {
    return frontend.order(clip, new Caption(caption));
  }

  private void run(Command command) {
    switch (command) {
      case OPEN -> browser.chooseFile();
      case BACK_UP -> backups.save();
      case HELP -> browser.showDialog("help-dialog");
      case FULL_SCREEN -> browser.toggleFullScreen();
      default -> complain("Only the window can do that.");
    }
  }

  private void complain(String problem) {
    frontend.report(Status.problem(problem));
  }

  private void send(Input input) {
    catchUp();
    long began = System.nanoTime();
    session.handle(input);
    pacer.worked(System.nanoTime() - began);
    settle();
  }

  private void catchUp() {
    session.advanceTo(pacer.now(System.nanoTime(), session.deadline()));
  }

  /** Sleeps until the phone next does something by itself. */
  private void settle() {
    browser.keepSaves(session.isSteering());
    long deadline = session.deadline();
    double nanos = (double) Math.max(0, pacer.nanosUntil(System.nanoTime(), deadline));
    browser.wakeIn(deadline == Game.NEVER ? -1 : Math.ceil(nanos / Game.MILLI));
  }
}
