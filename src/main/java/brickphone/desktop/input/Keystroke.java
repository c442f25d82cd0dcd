package brickphone.desktop.input;

import brickphone.io.Platform;
import brickphone.session.KeyNames;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key of the computer going down or up.
 *
 * @param code AWT's key code, which is 0 for most keys that are not on a US keyboard
 * @param place the scan code, or 0 where the system gives none
 * @param sourceId is the same for a press and its release, whatever the modifiers did between them
 * @param modifiers AWT's extended modifiers
 */
public record Keystroke(
    int code, char typed, boolean onPad, int place, int sourceId, int modifiers) {
  private static final int X11_KEY_CODE_OFFSET = 8;
  private static final int CTRL = Platform.MAC ? KeyEvent.META_DOWN_MASK : KeyEvent.CTRL_DOWN_MASK;
  private static final int NOT_SHIFT =
      KeyEvent.CTRL_DOWN_MASK | KeyEvent.META_DOWN_MASK | KeyEvent.ALT_DOWN_MASK;

  public static Keystroke of(KeyEvent event) {
    boolean onPad = event.getKeyLocation() == KeyEvent.KEY_LOCATION_NUMPAD;
    int place = place(event.paramString());
    int code = AwtKeyCodes.portable(event.getKeyCode());
    int identity = place > 0 ? -place : code != 0 ? code : event.getExtendedKeyCode();
    int sourceId = 2 * identity + (onPad ? 1 : 0);
    return new Keystroke(code, event.getKeyChar(), onPad, place, sourceId, event.getModifiersEx());
  }

  /** AWT tells where a key is only in an event's description. */
  private static int place(String description) {
    String field = Platform.X11 ? ",rawCode=" : ",scancode=";
    int start = description.lastIndexOf(field);
    int end = description.indexOf(',', start + 1);
    if (start < 0 || end < 0) {
      return 0;
    }
    int number = Integer.parseInt(description, start + field.length(), end, 10);
    return Math.max(0, Platform.X11 ? number - X11_KEY_CODE_OFFSET : number);
  }

  public boolean isModifier() {
    return switch (code) {
      case KeyEvent.VK_SHIFT, KeyEvent.VK_CONTROL, KeyEvent.VK_META, KeyEvent.VK_WINDOWS -> true;
      default -> code == KeyEvent.VK_ALT || code == KeyEvent.VK_ALT_GRAPH;
    };
  }

  /** Returns whether this is Ctrl+⌘+F, which serves on a Mac since F11 shows the desktop there. */
  public boolean isMacFullScreen() {
    return code == KeyEvent.VK_F
        && (modifiers & NOT_SHIFT) == (KeyEvent.CTRL_DOWN_MASK | KeyEvent.META_DOWN_MASK);
  }

  /** Returns what the key writes in a text, or 0. The number pad's digits stay the phone's keys. */
  public char character() {
    int held = modifiers & NOT_SHIFT;
    boolean shortcut = held == CTRL || (held == KeyEvent.ALT_DOWN_MASK && !Platform.MAC);
    boolean writes = typed != KeyEvent.CHAR_UNDEFINED && !Character.isISOControl(typed);
    return writes && !shortcut && !(onPad && Character.isDigit(typed)) ? typed : '\0';
  }

  /** Returns the chords that this may stand for, such as "shift+g" and "g", the likeliest first. */
  public List<String> chords() {
    int held = modifiers & NOT_SHIFT;
    if (held != 0 && held != CTRL) {
      // Alt belongs to the desktop, except that AltGr and Option type these two on some layouts.
      return typed == '#' ? List.of("hash") : typed == '*' ? List.of("star") : List.of();
    }
    String prefix = held == CTRL ? "ctrl+" : "";
    List<String> chords = new ArrayList<>();
    for (String name : names()) {
      if (name != null) {
        if ((modifiers & KeyEvent.SHIFT_DOWN_MASK) != 0) {
          chords.add(prefix + "shift+" + name);
        }
        chords.add(prefix + name);
      }
    }
    return chords;
  }

  /** What the key types comes first, then what is printed on it, then where it is. */
  private @Nullable String[] names() {
    if (onPad) {
      return new @Nullable String[] {AwtKeyCodes.ofPadCode(code)};
    }
    String printed = AwtKeyCodes.ofCode(code);
    String placed = AwtKeyCodes.ofPlace(place);
    boolean inDigitRow = placed != null && Character.isDigit(placed.charAt(0));
    boolean foreign = printed == null && (typed > '~' || typed < ' ');
    return new @Nullable String[] {
      KeyNames.ofCharacter(typed), printed, inDigitRow || foreign ? placed : null
    };
  }
}
