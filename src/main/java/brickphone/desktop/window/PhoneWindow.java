package brickphone.desktop.window;

import static java.util.Objects.requireNonNull;

import brickphone.desktop.input.Action;
import brickphone.desktop.input.Action.Tool;
import brickphone.desktop.input.ClipboardAndDrop;
import brickphone.desktop.input.KeyMap;
import brickphone.desktop.input.Keyboard;
import brickphone.desktop.input.Keystroke;
import brickphone.desktop.overlay.CommandLabels;
import brickphone.desktop.overlay.Overlay;
import brickphone.desktop.overlay.RecordingLight;
import brickphone.host.Controls;
import brickphone.host.Controls.Command;
import brickphone.host.Frontend.Status;
import brickphone.host.Preferences;
import java.awt.Frame;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The window, and what its keys and buttons do. For the event thread only. */
public final class PhoneWindow {
  private static final int SETTLE_MILLIS = 500;

  public final PhoneCanvas canvas;

  private final Controls controls;
  private final WindowFrame windowFrame;
  private final WindowSizer sizer;
  private final Keyboard keyboard;
  private final List<Status> unshown = new ArrayList<>();
  private @Nullable ClipboardAndDrop clipboardAndDrop;
  private @Nullable Timer settled;
  private @Nullable Preferences preferences;
  private @Nullable KeyMap keys;
  private List<String> keyErrors = List.of();
  private @Nullable RecordingLight light;

  public PhoneWindow(Controls controls, Runnable whenPainted) {
    this.controls = controls;
    canvas = new PhoneCanvas(whenPainted);
    windowFrame = new WindowFrame(canvas, controls);
    sizer = new WindowSizer(canvas, windowFrame, this::tell);
    keyboard = new Keyboard(controls, this::use);
  }

  public Frame frame() {
    return windowFrame.frame;
  }

  /** Adds all that the first frame does without. */
  public void complete(ClipboardAndDrop clipboardAndDrop) {
    this.clipboardAndDrop = clipboardAndDrop;
    settled = new Timer(SETTLE_MILLIS, unused -> remember());
    settled.setRepeats(false);
    MouseHandler.attach(canvas, controls, this::use, clipboardAndDrop::reveal);
  }

  /** Adds the controls and the status line, once the fonts are there. */
  public void addOverlay() {
    canvas.addOverlay(labels());
    unshown.forEach(this::report);
    unshown.clear();
    refresh();
  }

  public void configure(Preferences next) {
    preferences = next;
    keys = null;
    sizer.configure(next);
    refresh();
  }

  public void recording(boolean on) {
    light = on ? new RecordingLight(System.nanoTime()) : null;
    refresh();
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

  void keyPressed(Keystroke stroke) {
    if (preferences == null || keyboard.isDown(stroke.sourceId())) {
      return;
    }
    Action action = keys().action(stroke);
    if (canvas.overlay != null && canvas.overlay.sheetIsOpen() && action != Tool.QUIT) {
      action = stroke.isModifier() ? Tool.NOTHING : Tool.HELP;
    } else if (windowFrame.isFullScreen() && stroke.code() == KeyEvent.VK_ESCAPE) {
      controls.focusLost();
      action = Tool.FULL_SCREEN;
    }
    keyboard.press(stroke.sourceId(), action);
  }

  void keyReleased(Keystroke stroke) {
    keyboard.release(stroke.sourceId());
  }

  void focusLost() {
    keyboard.focusLost();
  }

  void use(Tool tool) {
    switch (tool) {
      case RECORD -> controls.run(Command.RECORD);
      case CLIP -> controls.run(Command.CLIP);
      case GAME_GIF -> controls.run(Command.GAME_GIF);
      case PICTURE -> controls.run(Command.PICTURE);
      case MUTE -> controls.run(Command.MUTE);
      case STEP -> controls.run(Command.STEP);
      case PASTE -> Optional.ofNullable(clipboardAndDrop).ifPresent(ClipboardAndDrop::paste);
      case ZOOM_IN, ZOOM_OUT -> zoom(tool == Tool.ZOOM_IN ? 1 : -1);
      case FULL_SCREEN -> {
        windowFrame.toggleFullScreen();
        canvas.requestFocusInWindow();
        resized();
      }
      case HELP -> toggleSheet();
      case QUIT -> {
        remember();
        controls.quit();
      }
      case REWIND, NOTHING -> {}
    }
  }

  private void zoom(int step) {
    if (!sizer.zoom(step)) {
      report(new Status("The phone is as large as fits. Try full screen.", false, null));
    }
    refresh();
  }

  private void toggleSheet() {
    Overlay overlay = canvas.overlay;
    if (overlay != null) {
      if (!overlay.sheetIsOpen()) {
        controls.focusLost();
      }
      overlay.showSheet(!overlay.sheetIsOpen());
      canvas.run();
    }
  }

  private void remember() {
    windowFrame.remember(requireNonNull(preferences).scale() == 0);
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
    Preferences now = requireNonNull(preferences);
    return new CommandLabels(keys(), now.clipSeconds(), now.volume() == 0, light != null);
  }

  private KeyMap keys() {
    KeyMap map = keys;
    if (map == null) {
      Preferences now = requireNonNull(preferences);
      map = KeyMap.of(now.settings(), now.literalPad());
      keys = map;
      if (!map.errors().equals(keyErrors)) {
        keyErrors = map.errors();
        keyErrors.forEach(error -> tell(new Status(error, true, null)));
      }
    }
    return map;
  }

  /** Shows news of the window's own. A problem goes to the terminal too. */
  private void tell(Status status) {
    if (status.problem()) {
      System.err.println("brickphone: " + status.text());
    }
    report(status);
  }
}
