package brickphone.desktop.window;

import brickphone.desktop.gamepad.GamepadPoller;
import brickphone.desktop.input.Keystroke;
import brickphone.session.Command;
import java.awt.event.ComponentEvent;
import java.awt.event.ComponentListener;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;

/** Passes AWT's events on to the window. */
public final class WindowEvents extends WindowAdapter implements KeyListener, ComponentListener {
  private final PhoneWindow window;
  private final GamepadPoller gamepads;

  private WindowEvents(PhoneWindow window, GamepadPoller gamepads) {
    this.window = window;
    this.gamepads = gamepads;
  }

  public static void attach(PhoneWindow window, GamepadPoller gamepads) {
    WindowEvents events = new WindowEvents(window, gamepads);
    window.frame().addWindowListener(events);
    window.frame().addWindowFocusListener(events);
    window.frame().addComponentListener(events);
    window.frame().addKeyListener(events);
    window.canvas.addComponentListener(events);
    window.canvas.addKeyListener(events);
  }

  @Override
  public void keyPressed(KeyEvent event) {
    window.keyPressed(Keystroke.of(event));
  }

  @Override
  public void keyReleased(KeyEvent event) {
    window.keyReleased(Keystroke.of(event));
  }

  @Override
  public void windowGainedFocus(WindowEvent event) {
    gamepads.focused(true);
    window.focusGained();
  }

  @Override
  public void windowLostFocus(WindowEvent event) {
    gamepads.focused(false);
    window.focusLost();
  }

  @Override
  public void windowClosing(WindowEvent event) {
    window.run(Command.QUIT);
  }

  @Override
  public void componentResized(ComponentEvent event) {
    if (event.getComponent() instanceof PhoneCanvas) {
      window.resized();
    }
  }

  @Override
  public void componentMoved(ComponentEvent event) {
    window.moved();
  }

  @Override
  public void componentShown(ComponentEvent event) {}

  @Override
  public void componentHidden(ComponentEvent event) {}

  @Override
  public void keyTyped(KeyEvent event) {
    window.keyTyped(Keystroke.of(event));
  }
}
