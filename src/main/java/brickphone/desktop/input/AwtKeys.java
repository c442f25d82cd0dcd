package brickphone.desktop.input;

import static java.awt.event.KeyEvent.*;

import brickphone.controls.KeyNames;
import brickphone.controls.Keystroke;
import brickphone.io.Platform;
import java.awt.AWTKeyStroke;
import java.awt.event.KeyEvent;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns AWT's key events into keystrokes, by their key codes and the system's scan codes. */
public final class AwtKeys {
  private static final int X11_KEY_CODE_OFFSET = 8;
  private static final int CTRL = Platform.MAC ? META_DOWN_MASK : CTRL_DOWN_MASK;
  private static final int NOT_SHIFT = CTRL_DOWN_MASK | META_DOWN_MASK | ALT_DOWN_MASK;

  /** A US keyboard by scan code, which is the same for the same place on every layout. */
  private static final String PLACES = "  1234567890    qwertyuiop    asdfghjkl     zxcvbnm,.";

  /** macOS gives no scan code, and gives a letter outside ASCII this code plus its character. */
  private static final int MAC_LETTERS = 0x01000000;

  /** The letters of a Mac's layouts, each with the US keys that are in the same places. */
  private static final String[][] MAC_LAYOUTS = {
    {"йцукенгшщзфывапролдячсмитьбюіў", "qwertyuiopasdfghjklzxcvbnm,.so"},
    {"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    {"éèçà", "2790"}
  };

  private AwtKeys() {}

  public static Keystroke strokeOf(KeyEvent event) {
    boolean onPad = event.getKeyLocation() == KEY_LOCATION_NUMPAD;
    int scanCode = scanCode(event.paramString());
    int code = portable(event.getKeyCode());
    int identity = scanCode > 0 ? -scanCode : code != 0 ? code : event.getExtendedKeyCode();
    int id = 2 * identity + (onPad ? 1 : 0);
    int held = event.getModifiersEx() & NOT_SHIFT;
    if (code == VK_F && held == (CTRL_DOWN_MASK | META_DOWN_MASK)) {
      // On a Mac this chord stands in for F11, which shows the desktop there.
      return new Keystroke(id, "f11", null, '\0', false, false, false);
    }
    return new Keystroke(
        id,
        onPad ? nameOnPad(code) : name(code),
        scanCode < PLACES.length() ? KeyNames.ofCharacter(PLACES.charAt(scanCode)) : null,
        event.getKeyChar() == CHAR_UNDEFINED ? '\0' : event.getKeyChar(),
        (held & CTRL) != 0,
        event.isShiftDown(),
        (held & ~CTRL) != 0);
  }

  /** AWT tells where a key is only in an event's description. Returns 0 if it is not there. */
  private static int scanCode(String description) {
    String field = Platform.X11 ? ",rawCode=" : ",scancode=";
    int start = description.lastIndexOf(field);
    int end = description.indexOf(',', start + 1);
    if (start < 0 || end < 0) {
      return 0;
    }
    int number = Integer.parseInt(description, start + field.length(), end, 10);
    return Math.max(0, Platform.X11 ? number - X11_KEY_CODE_OFFSET : number);
  }

  /** Turns a Mac's code for a letter into that of the US key in its place, whatever Shift does. */
  private static int portable(int code) {
    if (code < MAC_LETTERS) {
      return code;
    }
    int letter = Character.toLowerCase(code - MAC_LETTERS);
    for (String[] layout : MAC_LAYOUTS) {
      int at = layout[0].indexOf(letter);
      if (at >= 0) {
        return getExtendedKeyCodeForChar(layout[1].charAt(at));
      }
    }
    return MAC_LETTERS + letter;
  }

  /** AWT's own names, as in "pressed PAGE_UP", are nearly those of the settings file. */
  private static @Nullable String name(int code) {
    String description = AWTKeyStroke.getAWTKeyStroke(code, 0).toString().toLowerCase(Locale.ROOT);
    return KeyNames.known(
        description
            .substring(description.indexOf(' ') + 1)
            .replace("back_", "back")
            .replace("numpad", "pad-")
            .replace("open_", "left-")
            .replace("close_", "right-")
            .replace('_', '-'));
  }

  /** Names a key of the number pad alike with NumLock on and off. */
  private static @Nullable String nameOnPad(int code) {
    return switch (code) {
      case VK_INSERT -> "pad-0";
      case VK_END -> "pad-1";
      case VK_DOWN, VK_KP_DOWN -> "pad-2";
      case VK_PAGE_DOWN -> "pad-3";
      case VK_LEFT, VK_KP_LEFT -> "pad-4";
      case VK_BEGIN, VK_CLEAR -> "pad-5";
      case VK_RIGHT, VK_KP_RIGHT -> "pad-6";
      case VK_HOME -> "pad-7";
      case VK_UP, VK_KP_UP -> "pad-8";
      case VK_PAGE_UP -> "pad-9";
      case VK_DECIMAL, VK_SEPARATOR, VK_DELETE -> "pad-period";
      case VK_MULTIPLY -> "star";
      case VK_DIVIDE -> "slash";
      case VK_ADD -> "plus";
      case VK_SUBTRACT -> "minus";
      default -> name(code);
    };
  }
}
