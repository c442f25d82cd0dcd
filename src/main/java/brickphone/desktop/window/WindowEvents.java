package brickphone.desktop.window;

import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.Keystroke;
import brickphone.desktop.gamepad.GamepadPoller;
import brickphone.desktop.input.AwtKeys;
import brickphone.session.Input;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes the keyboard and the focus on to the session, but for the keys that work the window. */
public final class WindowEvents extends WindowAdapter implements KeyListener {
  private final PhoneWindow window;
  private final Consumer<Input> session;
  private final GamepadPoller gamepads;
  private final Set<Object> held = new HashSet<>();
  private @Nullable Object fullScreenKey;

  public WindowEvents(PhoneWindow window, Consumer<Input> session, GamepadPoller gamepads) {
    this.window = window;
    this.session = session;
    this.gamepads = gamepads;
  }

  public void attach() {
    window.frame().addWindowListener(this);
    window.frame().addWindowFocusListener(this);
    window.frame().addKeyListener(this);
    window.canvas.addKeyListener(this);
  }

  @Override
  public void keyPressed(KeyEvent event) {
    Keystroke stroke = AwtKeys.strokeOf(event);
    Action action = window.actionOf(stroke);
    if (!held.add(stroke.id())) {
      return; // Auto-repeat is no press.
    } else if (action == Command.QUIT) {
      window.run(Command.QUIT);
    } else if (window.canvas.sheetIsOpen()) {
      // A modifier alone may be the start of a chord.
      if (stroke.name() != null || stroke.typed() != 0) {
        window.run(Command.HELP);
      }
    } else if (action == Command.FULL_SCREEN) {
      fullScreenKey = stroke.id();
    } else if (window.isFullScreen() && event.getKeyCode() == KeyEvent.VK_ESCAPE) {
      fullScreenKey = stroke.id();
      session.accept(new Input.FocusLost());
    } else {
      session.accept(new Input.KeyDown(stroke));
    }
  }

  @Override
  public void keyTyped(KeyEvent event) {
    char character = AwtKeys.strokeOf(event).character();
    if (character != 0 && !window.canvas.sheetIsOpen()) {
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
      window.run(Command.FULL_SCREEN);
    }
  }

  @Override
  public void windowGainedFocus(WindowEvent event) {
    gamepads.focused(true);
    session.accept(new Input.DialogClosed());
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
    window.run(Command.QUIT);
  }
}
