package brickphone.desktop.window;

import static java.util.Objects.requireNonNull;

import brickphone.core.Scene;
import brickphone.desktop.input.ClipboardAndDrop;
import brickphone.desktop.input.Keystroke;
import brickphone.desktop.overlay.Overlay;
import brickphone.desktop.overlay.RecordingLight;
import brickphone.host.LaunchOptions;
import brickphone.io.Platform;
import brickphone.session.Action;
import brickphone.session.Command;
import brickphone.session.CommandLabels;
import brickphone.session.Input;
import brickphone.session.KeyMap;
import brickphone.session.Status;
import brickphone.shell.settings.Settings;
import java.awt.Component;
import java.awt.Frame;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The window, and what its keys and buttons do. For the event thread only. */
public final class PhoneWindow {
  private static final int SETTLE_MILLIS = 500;

  final PhoneCanvas canvas;

  private final Consumer<Input> session;
  private final WindowFrame windowFrame;
  private final WindowSizer sizer;
  private final Consumer<Status> status;
  private final Map<Integer, Action> held = new HashMap<>();
  private final List<Status> unshown = new ArrayList<>();
  private @Nullable ClipboardAndDrop clipboardAndDrop;
  private @Nullable Timer settled;
  private @Nullable Settings settings;
  private @Nullable KeyMap keys;
  private List<String> keyErrors = List.of();
  private @Nullable RecordingLight light;
  private String hint = "";

  public PhoneWindow(
      LaunchOptions launch,
      Consumer<Input> session,
      Consumer<Status> status,
      Runnable whenPainted) {
    this.status = status;
    this.session = session;
    canvas = new PhoneCanvas(whenPainted);
    windowFrame = new WindowFrame(canvas, session);
    windowFrame.frame.setTitle(launch.title);
    sizer = new WindowSizer(launch, canvas, windowFrame, status);
  }

  public Frame frame() {
    return windowFrame.frame;
  }

  public Component content() {
    return canvas;
  }

  /** Adds all that the first frame does without. */
  public void complete(ClipboardAndDrop clipboardAndDrop) {
    this.clipboardAndDrop = clipboardAndDrop;
    sizer.painted();
    settled = new Timer(SETTLE_MILLIS, unused -> sizer.remember());
    settled.setRepeats(false);
    MouseHandler.attach(canvas, session, this::run, clipboardAndDrop::reveal);
  }

  /** Adds the controls and the status line, once the fonts are there. */
  public void addOverlay() {
    canvas.addOverlay(labels()).hint(hint);
    unshown.forEach(this::report);
    unshown.clear();
    refresh();
  }

  public void configure(Settings next) {
    settings = next;
    keys = null;
    sizer.configure(next);
    refresh();
  }

  public void show(Scene scene) {
    canvas.phoneLayer.show(scene);
    canvas.run();
  }

  public void shake(Duration length) {
    canvas.phoneLayer.shakeUntil(System.nanoTime() + length.toNanos());
    canvas.run();
  }

  public void recording(boolean on) {
    light = on ? new RecordingLight(System.nanoTime()) : null;
    refresh();
  }

  public void hint(String next) {
    hint = next;
    if (canvas.overlay != null) {
      canvas.overlay.hint(next);
      canvas.run();
    }
  }

  /** Dead keys need an input method, but in a game one would swallow the keys. */
  public void typing(boolean on) {
    canvas.enableInputMethods(on);
  }

  public void report(Status status) {
    if (canvas.overlay == null) {
      unshown.add(status);
    } else {
      canvas.overlay.report(status, System.nanoTime());
      canvas.run();
    }
  }

  void resized() {
    sizer.fit();
    refresh();
    moved();
  }

  void moved() {
    if (canvas.phoneLayer.isSet() && windowFrame.monitor().unit() != canvas.arrangement().unit()) {
      sizer.fit();
      refresh();
    }
    if (settled != null) {
      settled.restart();
    }
  }

  /** Auto-repeat is no press, and each press gets one release. */
  void keyPressed(Keystroke stroke) {
    if (settings == null || held.containsKey(stroke.sourceId())) {
      return;
    }
    Action action = stroke.isMacFullScreen() ? Command.FULL_SCREEN : keys().action(stroke.chords());
    if (canvas.overlay != null && canvas.overlay.sheetIsOpen() && action != Command.QUIT) {
      action = stroke.isModifier() ? Action.NOTHING : Command.HELP;
    } else if (windowFrame.isFullScreen() && stroke.code() == KeyEvent.VK_ESCAPE) {
      session.accept(new Input.FocusLost());
      action = Command.FULL_SCREEN;
    }
    held.put(stroke.sourceId(), action);
    if (action != Command.FULL_SCREEN && !(action instanceof Command command && runHere(command))) {
      session.accept(new Input.Press(stroke.sourceId(), action, stroke.character()));
    }
  }

  void keyTyped(Keystroke stroke) {
    if (stroke.character() != 0 && (canvas.overlay == null || !canvas.overlay.sheetIsOpen())) {
      session.accept(new Input.Type(stroke.character()));
    }
  }

  void keyReleased(Keystroke stroke) {
    session.accept(new Input.Release(stroke.sourceId()));
    if (held.remove(stroke.sourceId()) == Command.FULL_SCREEN) {
      // Not on the press: the change may cost the focus, and then a repeat would undo it.
      run(Command.FULL_SCREEN);
    }
  }

  /** Lets go of every key, since their releases will go to another window. */
  void focusGained() {
    session.accept(new Input.DialogClosed());
  }

  void focusLost() {
    held.clear();
    session.accept(new Input.FocusLost());
  }

  void run(Command command) {
    if (!runHere(command)) {
      session.accept(new Input.Run(command));
    }
  }

  /** Runs a command that acts on the window. Returns false for those that are the session's. */
  public boolean runHere(Command command) {
    switch (command) {
      case PASTE -> Optional.ofNullable(clipboardAndDrop).ifPresent(ClipboardAndDrop::paste);
      case ZOOM_IN, ZOOM_OUT -> zoom(command == Command.ZOOM_IN ? 1 : -1);
      case FULL_SCREEN -> {
        windowFrame.toggleFullScreen();
        canvas.requestFocusInWindow();
        resized();
      }
      case HELP -> toggleSheet();
      case QUIT -> {
        sizer.remember();
        session.accept(new Input.Run(command));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void zoom(int step) {
    if (!sizer.zoom(step)) {
      report(Status.news("The phone is as large as fits. Try full screen."));
    }
    refresh();
  }

  private void toggleSheet() {
    Overlay overlay = canvas.overlay;
    if (overlay != null) {
      if (!overlay.sheetIsOpen()) {
        session.accept(new Input.FocusLost());
      }
      overlay.showSheet(!overlay.sheetIsOpen());
      canvas.run();
    }
  }

  private void refresh() {
    Overlay overlay = canvas.overlay;
    if (overlay != null) {
      overlay.arrange(canvas.arrangement(), labels());
      overlay.showRecording(light);
      canvas.run();
    }
  }

  private CommandLabels labels() {
    return new CommandLabels(keys(), new Command.State(requireNonNull(settings), light != null));
  }

  private KeyMap keys() {
    KeyMap map = keys;
    if (map == null) {
      map = new KeyMap(requireNonNull(settings), Platform.MAC);
      keys = map;
      if (!map.errors().equals(keyErrors)) {
        keyErrors = map.errors();
        keyErrors.forEach(error -> status.accept(Status.problem(error)));
      }
    }
    return map;
  }
}
