package brickphone.web;

import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.session.Action;
import brickphone.session.Command;
import brickphone.session.Hints;
import brickphone.session.Input;
import brickphone.session.Pacer;
import brickphone.session.Session;
import brickphone.session.Status;
import brickphone.share.Links;
import brickphone.text.BadInputException;
import brickphone.web.input.Gamepads;
import brickphone.web.input.KeyEvent;
import brickphone.web.input.Pointers;
import brickphone.web.layout.Box;
import brickphone.web.layout.Viewport;
import brickphone.web.share.SharedGames;
import brickphone.web.storage.Backup;
import brickphone.web.storage.BrowserStorage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Drives a {@link Session} by the browser's events and clock. The script calls its exported
 * methods, which src/main/web/phone.d.ts declares.
 */
public final class WebPhone {
  private final Browser browser;
  private final WebFrontend frontend;
  private final Session session;
  private final List<Program> programs;
  private final Backups backups;
  private final Pacer pacer = new Pacer(System.nanoTime());
  private final Gamepads gamepads = new Gamepads(this::send);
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
    frontend = new WebFrontend(browser, viewport(browser));
    WebEnvironment environment = new WebEnvironment(browser);
    BrowserStorage storage =
        new BrowserStorage(
            new LocalStorage(browser),
            name,
            () -> environment.clock().toLocalDate(),
            this::complain);
    Map<String, String> overrides = new HashMap<>(defaults);
    overrides.keySet().removeAll(storage.settings().keySet());
    session =
        new Session(
            storage,
            overrides,
            programs,
            environment,
            new WebCaptures(browser, frontend),
            frontend);

    this.programs = programs;
    Runnable restart =
        () -> {
          send(new Input.OverrideSettings(storage.settings()));
          send(first);
        };
    backups = new Backups(browser, name, storage, programs, restart);

    pointers = new Pointers(this::send, session::isSteering, () -> frontend.view().layout);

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
  public void pointerDown(int id, double x, double y) {
    pointers.down(id, x, y);
  }

  @JSExport
  public void pointerMove(int id, double x, double y) {
    pointers.move(id, x, y);
  }

  @JSExport
  public void pointerUp(int id) {
    pointers.up(id);
  }

  @JSExport
  public void pointerCancel(int id) {
    pointers.cancel(id);
  }

  /** Returns whether the key is the phone's, so that the browser must not act on it. */
  @JSExport
  public boolean keyDown(
      String code, String key, boolean ctrl, boolean shift, boolean alt, boolean repeat) {
    KeyEvent event = new KeyEvent(code, key, ctrl, shift, alt);
    Action action = frontend.keys().action(event.chords());
    if (action instanceof Command command && !Labels.isInPage(command)) {
      action = Action.NOTHING;
    }
    if (!repeat) {
      send(new Input.Press(code, action, event.character()));
    }
    if (event.character() != 0) {
      send(new Input.Type(event.character()));
    }
    return !action.equals(Action.NOTHING) || (event.character() != 0 && !alt);
  }

  @JSExport
  public void keyUp(String code) {
    send(new Input.Release(code));
  }

  /** Presses a key or starts a command, by its name in the settings file. */
  @JSExport
  public void press(String name) {
    send(new Input.Press(name, Action.byName().getOrDefault(name, Action.NOTHING)));
  }

  @JSExport
  public void release(String name) {
    send(new Input.Release(name));
  }

  @JSExport
  public void tap(String name) {
    press(name);
    release(name);
  }

  @JSExport
  public void gamepad(int index, int buttons, double x, double y) {
    gamepads.update(index, buttons, x, y);
  }

  @JSExport
  public void paste(String text) {
    if (!openLink(text)) {
      send(new Input.Paste(text));
    }
  }

  /** Opens the link in a text, and returns false if there is none. */
  @JSExport
  public boolean openLink(String text) {
    boolean isLink = Links.isIn(text);
    if (isLink) {
      attempt(() -> send(new Input.Watch(Links.read(text, programs))));
    }
    return isLink;
  }

  @JSExport
  public void openFile(String name, Int8Array bytes) {
    byte[] file = bytes.copyToJavaArray();
    if (Backup.isOne(file)) {
      attempt(() -> backups.open(name, file));
    } else {
      attempt(() -> send(new SharedGames(programs).openFile(name, file)));
    }
  }

  @JSExport
  public void backUp() {
    pause();
    backups.save();
  }

  @JSExport
  public void copyLink() {
    catchUp();
    attempt(() -> browser.copyLink(Links.to(session.game())));
    settle();
  }

  private void attempt(Runnable action) {
    try {
      action.run();
    } catch (BadInputException error) {
      complain(error.getMessage());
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
    if (!session.isSteering()) {
      browser.keepSaves(); // The browser may ask the player, which must not happen in a game.
    }

    long deadline = session.deadline();
    double nanos = (double) Math.max(0, pacer.nanosUntil(System.nanoTime(), deadline));
    browser.wakeIn(deadline == Game.NEVER ? -1 : Math.ceil(nanos / Game.MILLI));
  }
}
