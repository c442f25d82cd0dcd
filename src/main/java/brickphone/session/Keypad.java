package brickphone.session;

import brickphone.api.Key;
import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.KeyMap;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.Shell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows every key, button and finger that is down, and turns each into a key of the handset, a
 * typed character or a command, by the page that is showing.
 */
final class Keypad {
  /** Hears of a command as its first key goes down, and as its last comes up. */
  interface Commands {
    void run(Command command, boolean down);
  }

  private final Shell shell;
  private final Supplier<KeyMap> keyMap;
  private final Commands commands;
  private final Map<Object, Key> heldKeys = new HashMap<>();
  private final Map<Object, Command> heldCommands = new HashMap<>();

  /** Whether the last key worked the phone, so that what it also types must not reach a page. */
  private boolean lastKeyActed;

  private boolean gamepadInUse;

  Keypad(Shell shell, Supplier<KeyMap> keyMap, Commands commands) {
    this.shell = shell;
    this.keyMap = keyMap;
    this.commands = commands;
  }

  KeyMap keyMap() {
    return isSplit() ? keyMap.get().forTwo() : keyMap.get();
  }

  private boolean isSplit() {
    return shell.controls() == Controls.SPLIT;
  }

  /** Returns whether the last press was a gamepad's, in a game or menu for one. */
  boolean gamepadInUse() {
    return gamepadInUse && !isSplit();
  }

  void handle(Input.OfKeypad input) {
    if (input instanceof Input.KeyDown key) {
      Action action = keyMap().action(key.stroke());
      lastKeyActed = !action.equals(Action.NOTHING) && !shell.accepts(key.stroke().character());
      press(key.stroke().id(), lastKeyActed ? action : Action.NOTHING);
    } else if (input instanceof Input.Type type && !lastKeyActed) {
      shell.type(type.character());
    } else if (input instanceof Input.Press press) {
      press(press.sourceId(), press.action());
    } else if (input instanceof Input.Slide slide && follows(slide)) {
      release(slide.sourceId());
      press(slide.sourceId(), slide.key());
    } else if (input instanceof Input.PressButton press) {
      Action action = keyMap().action(press.button());
      press(
          press,
          isSplit() && action instanceof Action.PhoneKey key
              ? Action.ofPlayer(press.player(), key)
              : action);
    } else if (input instanceof Input.Release release) {
      release(release.sourceId());
    }
  }

  /** A rolling thumb stays on the digits, or in a game for two on its own half of the keypad. */
  private boolean follows(Input.Slide slide) {
    Key from = heldKeys.get(slide.sourceId());
    Key to = meaning(slide.key());
    return from != null
        && to != null
        && shell.steering()
        && (isSplit() ? from.player() == to.player() : to.digit() >= 0);
  }

  private void press(Object sourceId, Action action) {
    gamepadInUse = sourceId instanceof Input.PressButton;
    if (action instanceof Command command && heldCommands.putIfAbsent(sourceId, command) == null) {
      commands.run(command, true);
    } else if (action instanceof Action.PhoneKey phoneKey) {
      shell.setPointing(action.equals(Action.of(phoneKey.inMenus())));
      Key key = meaning(action);
      if (key == null) {
        shell.back();
      } else if (heldKeys.putIfAbsent(sourceId, key) == null) {
        shell.press(key);
      }
    }
  }

  /** Returns the key of the handset that an action presses here, if it presses one. */
  @Nullable Key meaning(Action any) {
    Controls controls = shell.controls();
    if (!(any instanceof Action.PhoneKey action)
        || (any.equals(Action.BACK) && controls == Controls.EDITOR)) {
      return null;
    } else if (controls == Controls.SPLIT && Action.STEERING.contains(action)) {
      // A swipe, or a key that was remapped to steer, is player 1's.
      return meaning(Action.ofPlayer(1, action));
    } else if (action.equals(Action.LEFT) || action.equals(Action.RIGHT)) {
      return action.equals(Action.LEFT) ? controls.left : controls.right;
    } else if (action.equals(Action.SELECT) && controls == Controls.CHOOSING) {
      return Key.FIVE;
    }
    return controls.steer() ? action.inGame() : action.inMenus();
  }

  private void release(Object sourceId) {
    Key key = heldKeys.remove(sourceId);
    Command command = heldCommands.remove(sourceId);
    if (key != null && !heldKeys.containsValue(key)) {
      shell.release(key);
    } else if (command != null && !heldCommands.containsValue(command)) {
      commands.run(command, false);
    }
  }

  void releaseAll() {
    List.copyOf(heldCommands.keySet()).forEach(this::release);
    List.copyOf(heldKeys.keySet()).forEach(this::release);
  }
}
