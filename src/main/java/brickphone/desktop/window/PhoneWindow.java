package brickphone.desktop.window;

import static java.util.Objects.requireNonNull;

import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.controls.KeyMap;
import brickphone.controls.Keystroke;
import brickphone.core.Scene;
import brickphone.desktop.input.ClipboardAndDrop;
import brickphone.desktop.overlay.Overlay;
import brickphone.desktop.overlay.RecordingLight;
import brickphone.host.LaunchOptions;
import brickphone.session.Input;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Status;
import java.awt.Component;
import java.awt.Frame;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The window, and the commands that act on it. For the event thread only. */
public final class PhoneWindow {
  /** A window has no address for a link, opens files by a drop, and has a folder to back up. */
  public static final Set<Command> LACKING = Set.of(Command.BACK_UP);

  private static final int SETTLE_MILLIS = 500;

  final PhoneCanvas canvas;

  private final Consumer<Input> session;
  private final WindowFrame windowFrame;
  private final WindowSizer sizer;
  private final List<Status> unshown = new ArrayList<>();
  private @Nullable ClipboardAndDrop clipboardAndDrop;
  private @Nullable Timer settled;
  private @Nullable CommandLabels labels;
  private @Nullable RecordingLight light;
  private String hint = "";

  public PhoneWindow(
      LaunchOptions launch,
      Consumer<Input> session,
      Consumer<Status> status,
      Runnable whenPainted) {
    this.session = session;
    canvas = new PhoneCanvas(whenPainted);
    windowFrame = new WindowFrame(canvas, session);
    windowFrame.frame.setTitle(launch.title());
    sizer = new WindowSizer(launch, canvas, windowFrame, status);
    ComponentAdapter changes =
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            if (event.getComponent() instanceof PhoneCanvas) {
              resized();
            }
          }

          @Override
          public void componentMoved(ComponentEvent event) {
            moved();
          }
        };
    windowFrame.frame.addComponentListener(changes);
    canvas.addComponentListener(changes);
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
    MouseHandler mouse = new MouseHandler(canvas, session, clipboardAndDrop::reveal);
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);
    canvas.addMouseWheelListener(mouse);
  }

  /** Adds the controls and the status line, once the fonts are there. */
  public void addOverlay() {
    canvas.addOverlay(requireNonNull(labels)).hint(hint);
    unshown.forEach(this::report);
    unshown.clear();
    refresh();
  }

  public void configure(Settings next, KeyMap keys) {
    labels = new CommandLabels(keys, new Command.State(next, light != null), LACKING);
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
    labels = requireNonNull(labels).whileRecording(on);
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

  private void resized() {
    sizer.fit();
    refresh();
    moved();
  }

  private void moved() {
    if (canvas.phoneLayer.isSet() && windowFrame.monitor().unit() != canvas.arrangement().unit()) {
      sizer.fit();
      refresh();
    }
    if (settled != null) {
      settled.restart();
    }
  }

  Action actionOf(Keystroke stroke) {
    return labels == null ? Action.NOTHING : labels.keys().action(stroke);
  }

  boolean isFullScreen() {
    return windowFrame.isFullScreen();
  }

  /** Runs a command that acts on the window. */
  public void run(Command command) {
    switch (command) {
      case PASTE -> Optional.ofNullable(clipboardAndDrop).ifPresent(ClipboardAndDrop::paste);
      case OPEN -> Optional.ofNullable(clipboardAndDrop).ifPresent(files -> files.choose(frame()));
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
      default -> report(Status.problem("Only the web page can do that."));
    }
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
      overlay.arrange(canvas.arrangement(), requireNonNull(labels));
      overlay.showRecording(light);
      canvas.run();
    }
  }
}
