package brickphone.session;

import brickphone.api.Key;
import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.GamepadButton;
import brickphone.controls.KeyMap;
import brickphone.controls.KeyNames;
import brickphone.shell.ui.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Words the advice of the page on top for the device that the player is using. */
public final class Hints {
  /** What the player works the phone with. */
  public enum Device {
    KEYBOARD,
    TOUCH,
    GAMEPAD
  }

  /** Stands between a hint's parts. A front end breaks a hint nowhere else. */
  public static final String SEPARATOR = "  ·  ";

  private final Shell shell;
  private final Keypad keypad;
  private final Frontend frontend;

  /**
   * Wording a hint loads classes that the first frame must not wait for, so none comes before this.
   */
  private @Nullable Device device;

  /** All that the hint on show was worded from. */
  private List<Object> wordedFrom = List.of();

  Hints(Shell shell, Keypad keypad, Frontend frontend) {
    this.shell = shell;
    this.keypad = keypad;
    this.frontend = frontend;
  }

  void use(Device next) {
    device = next;
  }

  /** Shows the hint again if it may have changed. */
  void update() {
    if (device == null) {
      return;
    }
    String hint = shell.hint();
    Device inUse = keypad.gamepadInUse() ? Device.GAMEPAD : device;
    List<Object> from = List.of(hint, inUse, keypad.keyMap(), shell.top());
    if (!from.equals(wordedFrom)) {
      wordedFrom = from;
      frontend.hint(
          switch (inUse) {
            case KEYBOARD -> forKeyboard(hint, keypad.keyMap());
            case TOUCH -> expand(hint, this::onHandset);
            case GAMEPAD -> expand(hint, this::onGamepad);
          });
    }
  }

  /** Returns a hint with each action's name in braces replaced by its first key. */
  public static String forKeyboard(String hint, KeyMap keys) {
    return expand(hint, action -> keys.labels(action).stream().findFirst().orElse(null));
  }

  /**
   * Replaces each action's name in braces by the key for it. A part that needs an action with no
   * key is left out.
   */
  static String expand(String hint, Function<Action, @Nullable String> keys) {
    Map<String, Action> actions = hint.contains("{") ? Action.byName() : Map.of();
    List<String> parts = new ArrayList<>();
    for (String template : hint.split(" · ", -1)) {
      String part = template;
      for (Map.Entry<String, Action> action : actions.entrySet()) {
        String name = "{" + action.getKey() + "}";
        String key = part.contains(name) ? keys.apply(action.getValue()) : null;
        part = key == null ? part : part.replace(name, key);
      }
      if (!part.matches(".*\\{[a-z0-9-]+}.*")) {
        parts.add(part);
      }
    }
    return String.join(SEPARATOR, parts);
  }

  private @Nullable String onHandset(Action action) {
    Key key = keypad.meaning(action);
    if (key == null) {
      return action == Command.REWIND ? "◁◁" : null;
    }
    return switch (key) {
      case NAVI -> "━";
      case C -> "C";
      case STAR -> "*";
      case HASH -> "#";
      case SCROLL_UP -> "∧";
      case SCROLL_DOWN -> "∨";
      default -> key.word();
    };
  }

  /** A gamepad has few buttons, so any that presses the same key of the handset will do. */
  private @Nullable String onGamepad(Action action) {
    Key key = keypad.meaning(action);
    String label = null;
    for (GamepadButton button : GamepadButton.values()) {
      Action bound = keypad.keyMap().action(button);
      boolean same = key == null ? bound.equals(action) : key == keypad.meaning(bound);
      // The D-pad also chooses and goes back, but A and B are the buttons that people expect.
      if (same && (label == null || button == GamepadButton.A || button == GamepadButton.B)) {
        label = KeyNames.label(button.word, false);
      }
    }
    return label;
  }
}
