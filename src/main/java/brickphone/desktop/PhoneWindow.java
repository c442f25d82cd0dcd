package brickphone.desktop;

import static java.util.Objects.requireNonNull;

import brickphone.desktop.Action.Tool;
import brickphone.host.Controls;
import brickphone.host.Controls.Command;
import brickphone.host.Desk.Status;
import brickphone.host.Preferences;
import java.awt.Frame;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The window, and what its keys and buttons do. For the event thread only. */
final class PhoneWindow {
  private static final long SETTLE_NANOS = 500_000_000;

  final View view;

  private final Controls controls;
  private final Casement casement;
  private final Fitter fitter;
  private final Keyboard keyboard;
  private final List<Status> unshown = new ArrayList<>();
  private @Nullable Transfers transfers;
  private @Nullable Alarm settled;
  private @Nullable Preferences preferences;
  private @Nullable KeyMap keys;
  private List<String> keyFaults = List.of();
  private @Nullable RecordingLight light;

  PhoneWindow(Controls controls, Runnable whenPainted) {
    this.controls = controls;
    view = new View(whenPainted);
    casement = new Casement(view, controls);
    fitter = new Fitter(view, casement, this::tell);
    keyboard = new Keyboard(controls, this::use);
  }

  Frame frame() {
    return casement.frame;
  }

  /** Adds all that the first frame does without. */
  void complete(Transfers transfers) {
    this.transfers = transfers;
    settled = new Alarm(this::remember);
    Mouse.attach(view, controls, this::use, transfers::reveal);
  }

  /** Adds the controls and the status line, once the fonts are there. */
  void addChrome() {
    view.addChrome(legend());
    unshown.forEach(this::report);
    unshown.clear();
    refresh();
  }

  void configure(Preferences next) {
    preferences = next;
    keys = null;
    fitter.configure(next);
    refresh();
  }

  void recording(boolean on) {
    light = on ? new RecordingLight(System.nanoTime()) : null;
    refresh();
  }

  void report(Status status) {
    if (view.chrome == null) {
      unshown.add(status);
    } else {
      view.chrome.report(status, System.nanoTime());
      view.run();
    }
  }

  void resized() {
    fitter.fit();
    refresh();
    moved();
  }

  void moved() {
    if (view.stage.isSet() && casement.monitor().unit() != view.arrangement().unit()) {
      fitter.fit();
      refresh();
    }
    if (settled != null) {
      settled.set(SETTLE_NANOS);
    }
  }

  void keyPressed(Keystroke stroke) {
    if (preferences == null || keyboard.isDown(stroke.finger())) {
      return;
    }
    Action action = keys().action(stroke);
    if (view.chrome != null && view.chrome.sheetIsOpen() && action != Tool.QUIT) {
      action = stroke.isModifier() ? Tool.NOTHING : Tool.HELP;
    } else if (casement.isFullScreen() && stroke.code() == KeyEvent.VK_ESCAPE) {
      controls.focusLost();
      action = Tool.FULL_SCREEN;
    }
    keyboard.press(stroke.finger(), action);
  }

  void keyReleased(Keystroke stroke) {
    keyboard.release(stroke.finger());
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
      case PASTE -> Optional.ofNullable(transfers).ifPresent(Transfers::paste);
      case ZOOM_IN, ZOOM_OUT -> zoom(tool == Tool.ZOOM_IN ? 1 : -1);
      case FULL_SCREEN -> {
        casement.toggleFullScreen();
        view.requestFocusInWindow();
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
    if (!fitter.zoom(step)) {
      report(new Status("The phone is as large as fits. Try full screen.", false, null));
    }
    refresh();
  }

  private void toggleSheet() {
    Chrome chrome = view.chrome;
    if (chrome != null) {
      if (!chrome.sheetIsOpen()) {
        controls.focusLost();
      }
      chrome.showSheet(!chrome.sheetIsOpen());
      view.run();
    }
  }

  private void remember() {
    casement.remember(requireNonNull(preferences).scale() == 0);
  }

  private void refresh() {
    Chrome chrome = view.chrome;
    if (chrome != null) {
      chrome.arrange(view.arrangement(), legend());
      chrome.showRecording(light);
      view.run();
    }
  }

  private Legend legend() {
    Preferences now = requireNonNull(preferences);
    return new Legend(keys(), now.clipSeconds(), now.volume() == 0, light != null);
  }

  private KeyMap keys() {
    KeyMap map = keys;
    if (map == null) {
      Preferences now = requireNonNull(preferences);
      map = KeyMap.of(now.settings(), now.literalPad());
      keys = map;
      if (!map.faults().equals(keyFaults)) {
        keyFaults = map.faults();
        keyFaults.forEach(fault -> tell(new Status(fault, true, null)));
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
