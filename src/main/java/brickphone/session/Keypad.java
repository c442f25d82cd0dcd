package brickphone.session;

import brickphone.api.Key;
import brickphone.controls.Action;
import brickphone.controls.KeyMap;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.Shell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the computer's keys and typing into what they mean on the page that is showing. */
final class Keypad {
  private final Shell shell;
  private final Supplier<KeyMap> keyMap;
  private final Map<Object, Key> held = new HashMap<>();

  /** Whether the last key worked the phone, so that what it also types must not reach a page. */
  private boolean lastKeyActed;

  Keypad(Shell shell, Supplier<KeyMap> keyMap) {
    this.shell = shell;
    this.keyMap = keyMap;
  }

  KeyMap keyMap() {
    return keyMap.get();
  }

  /** Notes a key's press, and returns whether it is to act, rather than type. */
  boolean acts(Action action, char character) {
    lastKeyActed = !action.equals(Action.NOTHING) && !shell.accepts(character);
    return lastKeyActed;
  }

  void type(char character) {
    if (!lastKeyActed) {
      shell.type(character);
    }
  }

  void press(Object sourceId, Action.PhoneKey action) {

    shell.setPointing(action.equals(Action.of(action.inMenus())));

    Key key = meaning(action);
    if (key == null) {

      shell.back();
    } else {
      press(sourceId, key);
    }
  }

  /** Returns the key of the handset that an action presses here, if it presses one. */
  @Nullable Key meaning(Action any) {
    Controls controls = shell.controls();
    if (!(any instanceof Action.PhoneKey action)
        || (any.equals(Action.BACK) && controls == Controls.EDITOR)) {
      return null;
    } else if (action.equals(Action.LEFT) || action.equals(Action.RIGHT)) {
      return action.equals(Action.LEFT) ? controls.left : controls.right;
    } else if (action.equals(Action.SELECT) && controls == Controls.CHOOSING) {
      return Key.FIVE;
    }
    return controls.steer() ? action.inGame() : action.inMenus();
  }

  private void press(Object sourceId, Key key) {
    if (held.putIfAbsent(sourceId, key) == null) {

      shell.press(key);
    }
  }

  void release(Object sourceId) {
    Key key = held.remove(sourceId);
    if (key != null && !held.containsValue(key)) {

      shell.release(key);
    }
  }

  void releaseAll() {
    List.copyOf(held.keySet()).forEach(this::release);
  }
}
