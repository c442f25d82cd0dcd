package brickphone.session;

import brickphone.api.Key;
import brickphone.shell.ui.Shell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Turns the computer's keys, typing and clicks into what they mean on the page that is showing. */
final class Keypad {
  private final Shell shell;
  private final BiConsumer<Key, Boolean> showKey;
  private final Map<Object, Key> held = new HashMap<>();

  /** Whether the last key worked the phone, so that what it also types must not reach a page. */
  private boolean lastKeyActed;

  Keypad(Shell shell, BiConsumer<Key, Boolean> showKey) {
    this.shell = shell;
    this.showKey = showKey;
  }

  /** Notes a key's press, and returns whether it is to act, rather than type. */
  boolean acts(Input.Press press) {
    lastKeyActed = !press.action().equals(Action.NOTHING) && !shell.accepts(press.character());
    return lastKeyActed;
  }

  void type(char character) {
    if (!lastKeyActed) {
      shell.type(character);
    }
  }

  void press(Object sourceId, Action.PhoneKey action) {
    shell.setPointing(action.equals(Action.of(action.inMenus())));
    if (action.equals(Action.BACK) && shell.erasing()) {
      shell.back();
    } else {
      press(sourceId, meaning(action));
    }
  }

  Key meaning(Action.PhoneKey action) {
    if (shell.steering()) {
      return action.equals(Action.SELECT) && shell.choosing() ? Key.FIVE : action.inGame();
    }
    boolean sideways = action.equals(Action.LEFT) || action.equals(Action.RIGHT);
    return sideways ? shell.sideways(action.inGame().dx()) : action.inMenus();
  }

  private void press(Object sourceId, Key key) {
    if (held.putIfAbsent(sourceId, key) == null) {
      // The key goes down at once, however long what it starts may take.
      showKey.accept(key, true);
      shell.press(key);
    }
  }

  void release(Object sourceId) {
    Key key = held.remove(sourceId);
    if (key != null && !held.containsValue(key)) {
      showKey.accept(key, false);
      shell.release(key);
    }
  }

  void releaseAll() {
    List.copyOf(held.keySet()).forEach(this::release);
  }

  void click(Input.Click click) {
    Key key = shell.click(click.x(), click.y());
    if (key != null) {
      try {
        press(click, key);
      } finally {
        release(click);
      }
    }
  }
}
