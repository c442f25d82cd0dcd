package brickphone.controls;

import brickphone.api.Key;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a key or a gamepad's button can be bound to: a key of the handset, or a command. */
public sealed interface Action permits Action.PhoneKey, Action.Nothing, Command {
  PhoneKey UP = new PhoneKey("up", Key.TWO, Key.SCROLL_UP);
  PhoneKey DOWN = new PhoneKey("down", Key.EIGHT, Key.SCROLL_DOWN);
  PhoneKey LEFT = new PhoneKey("left", Key.FOUR, Key.C);
  PhoneKey RIGHT = new PhoneKey("right", Key.SIX, Key.NAVI);
  PhoneKey FIRE = new PhoneKey("fire", Key.FIVE, Key.NAVI);

  /** Navi, but 5 in a game that is played by choosing. */
  PhoneKey SELECT = new PhoneKey("select", Key.NAVI, Key.NAVI);

  /** C, but it leaves a page on which C would erase. */
  PhoneKey BACK = new PhoneKey("back", Key.C, Key.C);

  /** The actions of which each of two players has their own. */
  List<PhoneKey> STEERING = List.of(UP, DOWN, LEFT, RIGHT, FIRE);

  Nothing NOTHING = new Nothing();

  /** Holds a key of the handset down: one in a game, and perhaps another in the menus. */
  record PhoneKey(String name, Key inGame, Key inMenus) implements Action {}

  record Nothing() implements Action {}

  static PhoneKey of(Key key) {
    return new PhoneKey(key.word(), key, key);
  }

  /** Returns the action that does a key's job for one of two players, on a split keypad. */
  static Action ofPlayer(int player, PhoneKey action) {
    for (Key key : Key.values()) {
      if (key.player() == player && key.unsplit() == action.inGame()) {
        return new PhoneKey("p" + player + "-" + action.name(), key, key);
      }
    }
    return action.inGame().player() > 0 ? NOTHING : action;
  }

  /** Returns every action by its name in the settings file. */
  static Map<String, Action> byName() {
    Map<String, Action> actions = new LinkedHashMap<>();
    for (Key key : Key.values()) {
      actions.put(key.word(), of(key));
    }
    for (PhoneKey key : List.of(UP, DOWN, LEFT, RIGHT, FIRE, SELECT, BACK)) {
      actions.put(key.name(), key);
    }
    for (int player = 1; player <= 2; player++) {
      for (PhoneKey key : STEERING) {
        actions.put("p" + player + "-" + key.name(), ofPlayer(player, key));
      }
    }
    for (Command command : Command.values()) {
      actions.put(command.word(), command);
    }
    actions.put("nothing", NOTHING);
    return actions;
  }
}
