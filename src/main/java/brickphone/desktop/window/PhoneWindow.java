package brickphone.desktop.window;

import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.Keystroke;
import brickphone.desktop.gamepad.GamepadPoller;
import brickphone.desktop.input.AwtKeys;
import brickphone.desktop.input.ClipboardAndDrop;
import brickphone.host.LaunchOptions;
import brickphone.session.Input;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Status;
import java.awt.Frame;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * The window, and the keys and commands that work it. It passes the other keys and the focus on to
 * the session. For the event thread only.
 */
public final class PhoneWindow extends WindowAdapter implements KeyListener {
  private static final int SETTLE_MILLIS = 500;

  public final PhoneCanvas canvas;

  private final Consumer<Input> session;
  private final WindowFrame windowFrame;
  private final WindowSizer sizer;
  private final GamepadPoller gamepads;
  private final Set<Object> held = new HashSet<>();
  private @Nullable ClipboardAndDrop clipboardAndDrop;
  private @Nullable Timer settled;

  private @Nullable Object fullScreenKey;

  public PhoneWindow(
      LaunchOptions launch,
      Consumer<Input> session,
      Consumer<Status> status,
      GamepadPoller gamepads,
      Runnable whenPainted) {
    this.session = session;
    this.gamepads = gamepads;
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
    windowFrame.frame.addWindowListener(this);
    windowFrame.frame.addWindowFocusListener(this);
    windowFrame.frame.addKeyListener(this);
    canvas.addComponentListener(changes);
    canvas.addKeyListener(this);
  }

  public Frame frame() {
    return windowFrame.frame;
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

  public void configure(Settings settings) {
    sizer.configure(settings);
    canvas.run();
  }

  private void report(Status status) {
    canvas.overlay.report(status);
    canvas.run();
  }

  private void resized() {
    sizer.fit();
    moved();
  }

  private void moved() {
    if (canvas.phoneLayer.isSet() && windowFrame.monitor().unit() != canvas.arrangement().unit()) {
      sizer.fit();
    }
    if (settled != null) {
      settled.restart();
    }
  }

  @Override
  public void keyPressed(KeyEvent event) {
    Keystroke stroke = AwtKeys.strokeOf(event);
    Action action = canvas.overlay.action(stroke);
    if (!held.add(stroke.id())) {
      return; // Auto-repeat is no press.
    } else if (action == Command.QUIT) {
      run(Command.QUIT);
    } else if (canvas.overlay.sheetIsOpen()) {
      // A modifier alone may be the start of a chord.
      if (stroke.name() != null || stroke.typed() != 0) {
        run(Command.HELP);
      }
    } else if (action == Command.FULL_SCREEN) {
      fullScreenKey = stroke.id();
    } else if (windowFrame.fullScreen.isOn() && event.getKeyCode() == KeyEvent.VK_ESCAPE) {
      fullScreenKey = stroke.id();
      session.accept(new Input.FocusLost());
    } else {
      session.accept(new Input.KeyDown(stroke));
    }
  }

  @Override
  public void keyTyped(KeyEvent event) {
    char character = AwtKeys.strokeOf(event).character();
    if (character != 0 && !canvas.overlay.sheetIsOpen()) {
      session.accept(new Input.Type(character));
    }
  }

  @Override
  public void keyReleased(KeyEvent event) {
    Object id = AwtKeys.strokeOf(event).id();
    session.accept(new Input.Release(id));
    if (held.remove(id) && id.equals(fullScreenKey)) {
      // Not on the press: the change may cost the focus, and then a repeat would undo it.
      fullScreenKey = null;
      run(Command.FULL_SCREEN);
    }
  }

  @Override
  public void windowGainedFocus(WindowEvent event) {
    gamepads.focused(true);
  }

  /** Lets go of every key, since their releases will go to another window. */
  @Override
  public void windowLostFocus(WindowEvent event) {
    gamepads.focused(false);
    held.clear();
    fullScreenKey = null;
    session.accept(new Input.FocusLost());
  }

  @Override
  public void windowClosing(WindowEvent event) {
    run(Command.QUIT);
  }

  /** Runs a command that acts on the window. */
  public void run(Command command) {
    switch (command) {
      case PASTE -> Optional.ofNullable(clipboardAndDrop).ifPresent(ClipboardAndDrop::paste);
      case OPEN -> Optional.ofNullable(clipboardAndDrop).ifPresent(files -> files.choose(frame()));
      case ZOOM_IN, ZOOM_OUT -> zoom(command == Command.ZOOM_IN ? 1 : -1);
      case FULL_SCREEN -> {
        windowFrame.fullScreen.toggle();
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
  }

  private void toggleSheet() {
    canvas.overlay.toggleSheet();
    if (canvas.overlay.sheetIsOpen()) {
      session.accept(new Input.FocusLost());
    }
    canvas.run();
  }
}
