package brickphone.desktop;

import brickphone.io.Platform;
import brickphone.text.BadInputException;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;

/** Checks that a window can be opened, and otherwise says what to install or set. */
public final class DisplayCheck {
  private static final String ELSE = " The export, trace and verify commands need none.";

  private DisplayCheck() {}

  public static void require() {
    // macOS reads the name for its menu bar once, when AWT starts.
    System.setProperty("apple.awt.application.name", "Brickphone");
    String name = System.getenv("DISPLAY");
    if (Platform.X11 && (name == null || name.isBlank())) {
      throw new BadInputException(
          "there is no display: run this on a desktop, or set DISPLAY (over ssh, use -X)." + ELSE);
    }
    if (Boolean.getBoolean("java.awt.headless")) {
      throw new BadInputException(
          "the window needs a display, but java.awt.headless is true: take that option away.");
    }
    try {
      if (GraphicsEnvironment.isHeadless()) {
        throw headless();
      }
      GraphicsEnvironment.getLocalGraphicsEnvironment();
    } catch (AWTError e) {
      throw new BadInputException(
          "can't reach the display " + name + ": set DISPLAY to a running X server." + ELSE);
    } catch (LinkageError e) {
      throw headless();
    }
  }

  private static BadInputException headless() {
    return new BadInputException(
        "this Java is headless and can't open a display: install a full one with its X11"
            + " libraries, such as openjdk-17-jre.");
  }
}
