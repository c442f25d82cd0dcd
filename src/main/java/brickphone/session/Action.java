package brickphone.session;

import brickphone.api.Key;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** What a key or a gamepad's button can be bound to: a key of the handset, or a command. */
public sealed interface Action permits Action.PhoneKey, Action.Nothing, Command {
  PhoneKey UP = new PhoneKey(Key.TWO, Key.SCROLL_UP);
  PhoneKey DOWN = new PhoneKey(Key.EIGHT, Key.SCROLL_DOWN);
  PhoneKey LEFT = new PhoneKey(Key.FOUR, Key.C);
  PhoneKey RIGHT = new PhoneKey(Key.SIX, Key.NAVI);
  PhoneKey FIRE = new PhoneKey(Key.FIVE, Key.NAVI);
  Nothing NOTHING = new Nothing();

  /** Holds a key of the handset down: one in a game, and perhaps another in the menus. */
  record PhoneKey(Key inGame, Key inMenus) implements Action {}

  record Nothing() implements Action {}

  static PhoneKey of(Key key) {
    return new PhoneKey(key, key);
  }

  /** Returns every action by its name in the settings file. */
  static Map<String, Action> byName() {
    Map<String, Action> actions = new LinkedHashMap<>();
    for (Key key : Key.values()) {
      actions.put(key.word(), of(key));
    }
    actions.put("up", UP);
    actions.put("down", DOWN);
    actions.put("left", LEFT);
    actions.put("right", RIGHT);
    actions.put("fire", FIRE);
    for (Command command : Command.values()) {
      actions.put(command.name().toLowerCase(Locale.ROOT).replace('_', '-'), command);
    }
    actions.put("nothing", NOTHING);
    return actions;
  }
}
