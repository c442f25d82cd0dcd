package brickphone.desktop;

import brickphone.text.BadInput;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;

/** Tells a person who has no display what to install or set. */
final class Display {
  private static final String ELSE = " The export, trace and verify commands need none.";

  private Display() {}

  static void require() {
    String name = System.getenv("DISPLAY");
    if (Platform.X11 && (name == null || name.isBlank())) {
      throw new BadInput(
          "there is no display: run this on a desktop, or set DISPLAY (over ssh, use -X)." + ELSE);
    }
    if (Boolean.getBoolean("java.awt.headless")) {
      throw new BadInput(
          "the window needs a display, but java.awt.headless is true: take that option away.");
    }
    try {
      if (GraphicsEnvironment.isHeadless()) {
        throw headless();
      }
      GraphicsEnvironment.getLocalGraphicsEnvironment();
    } catch (AWTError e) {
      throw new BadInput(
          "can't reach the display " + name + ": set DISPLAY to a running X server." + ELSE);
    } catch (LinkageError e) {
      throw headless();
    }
  }

  private static BadInput headless() {
    return new BadInput(
        "this Java is headless and can't open a display: install a full one with its X11"
            + " libraries, such as openjdk-17-jre.");
  }
}
